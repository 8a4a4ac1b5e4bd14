"""The methods that a user chooses between, by the names that findings and caches carry."""

from typing import NamedTuple

from casebook.records import Task
from detector import exact, published
from detector.likeness import observer


class Method(NamedTuple):
    name: str
    version: str

    @property
    def stamp(self) -> str:
        """An image that was checked under another one is checked again."""
        return f"{self.name}-{self.version}"


LINE_FIELD = Method(exact.METHOD, exact.VERSION)
LIKENESS = Method(observer.METHOD, observer.VERSION)
PUBLISHED = Method(published.METHOD, published.VERSION)
METHODS = {"default": {Task.EXACT: LINE_FIELD, Task.LIKENESS: LIKENESS}, "published": dict.fromkeys(Task, PUBLISHED)}

"""The methods, by the names that findings and caches carry."""

from typing import NamedTuple


class Method(NamedTuple):
    name: str
    version: str  # raise it with any change to the weights, or to what is found

    @property
    def stamp(self) -> str:
        """An image that was checked under another one is checked again."""
        return f"{self.name}-{self.version}"


LINE_FIELD = Method("line-field", "2")
LIKENESS = Method("likeness", "1")
PUBLISHED = Method("published", "1")

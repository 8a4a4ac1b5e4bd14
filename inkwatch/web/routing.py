"""What a handler is given and returns, and who may call it. An action is written once, for forms and for the API."""

import re
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, Executor
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from pathlib import Path
from typing import Any, ParamSpec, Protocol, TypeVar

from casebook.accounts import User
from casebook.errors import InkwatchError, NotFoundError
from casebook.home import Home
from casebook.records import Holder
from inkwatch.web.forms import Form

HOLDER = "/holders/{holder}"
API = "/api"

P = ParamSpec("P")
T = TypeVar("T")


class Numbered(Protocol):
    @property
    def id(self) -> int: ...


N = TypeVar("N", bound=Numbered)


class Access(Enum):
    ANYONE = auto()
    USER = auto()  # and under `HOLDER`, only that holder's users and operators
    OPERATOR = auto()


class Lane(StrEnum):
    """Each has threads of its own, so that no page waits behind pictures or exports."""

    QUICK = "quick"
    PICTURES = "pictures"
    SLOW = "slow"


class ForbiddenError(InkwatchError):
    pass


@dataclass(frozen=True)
class Call:
    home: Home
    visitor: User | None
    secret: str  # of the session or token
    parts: dict[str, str]  # of the path
    form: Form  # the query and the body
    errands: Executor
    is_api: bool

    @property
    def user(self) -> User:
        assert self.visitor, "only a route for anyone is called without a user"
        return self.visitor

    @cached_property
    def holder(self) -> Holder:
        return self.home.holders.numbered(self.id("holder"))

    def id(self, part: str) -> int:
        return int(self.parts[part])

    def one(self, part: str, among: Iterable[N]) -> N:
        return one_of(among, self.id(part), part)

    def at(self, path: str = "") -> str:
        return f"/holders/{self.holder.id}{path}"

    def require_operator(self, what: str) -> None:
        if not self.user.is_operator:
            raise ForbiddenError(f"only the operator may {what}")

    def isolated(self, errand: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For whatever decodes a file that nothing has decoded before."""
        try:
            return self.errands.submit(errand, *args, **kwargs).result()
        except BrokenExecutor:
            raise InkwatchError("a file made the decoder crash or hang, so nothing was done") from None


def one_of(among: Iterable[N], number: int, noun: str) -> N:
    for each in among:
        if each.id == number:
            return each
    raise NotFoundError(f"there is no such {noun}")


@dataclass(frozen=True)
class Page:
    template: str
    context: dict[str, Any] = field(default_factory=dict)
    data: Any = None  # what the API answers instead


@dataclass(frozen=True)
class Done:
    """A browser goes on to a page that says so. The API answers with the message and the data."""

    message: str
    to: str
    data: dict[str, Any] = field(default_factory=dict)
    undo: int | None = None  # the number of a decision
    session: str | None = None  # a new one, or empty to log out


@dataclass(frozen=True)
class File:
    content: bytes | Path
    media_type: str
    save_as: str | None = None
    headers: dict[str, str] = field(default_factory=dict)


Reply = Page | Done | File | dict[str, Any] | list[dict[str, Any]]
Handler = Callable[[Call], Reply]


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    handler: Handler
    is_api: bool
    access: Access = Access.USER
    lane: Lane = Lane.QUICK
    takes_files: bool = False

    @property
    def pattern(self) -> str:
        return re.sub(r"\{(?!secret|view)(\w+)\}", r"{\1:[0-9]{1,15}}", self.path)


class Routes(list[Route]):
    def page(self, path: str, **options: Any) -> Callable[[Handler], Handler]:
        return self._add("GET", [path], options)

    def form(self, path: str, **options: Any) -> Callable[[Handler], Handler]:
        return self._add("POST", [path], options)

    def data(self, path: str, **options: Any) -> Callable[[Handler], Handler]:
        return self._add("GET", [API + path], options)

    def file(self, path: str, **options: Any) -> Callable[[Handler], Handler]:
        return self._add("GET", [path, API + path], options)

    def action(self, path: str, **options: Any) -> Callable[[Handler], Handler]:
        return self._add("POST", [path, API + path], options)

    def _add(self, method: str, paths: list[str], options: dict[str, Any]) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.extend(Route(method, path, handler, path.startswith(API), **options) for path in paths)
            return handler

        return register

"""Reads the query and the body of a request into one form, whether a browser or a program sent it."""

import asyncio
import json
import re
import secrets
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

from aiohttp import BodyPartReader, web
from aiohttp.http_exceptions import HttpProcessingError

from artwork.limits import PAGES_IN_FILE
from casebook.errors import InkwatchError

LARGEST_TEXT = 2**20  # all of a request but its files
CHUNK = 2**20

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)


@dataclass
class Form:
    folder: Path  # for its files
    fields: dict[str, list[str]] = field(default_factory=dict)
    files: list[tuple[Path, str]] = field(default_factory=list)  # each with the name that its sender gave it
    temporary: set[Path] = field(default_factory=set)

    def given(self, name: str) -> str | None:
        """None if it was left out, which is not the same as empty. Of several values, the last counts."""
        return self.fields[name][-1] if self.fields.get(name) else "" if name in self.fields else None

    def text(self, name: str) -> str:
        return (self.given(name) or "").strip()

    def required(self, name: str) -> str:
        if not self.text(name):
            raise InkwatchError(f"the {name.replace('_', ' ')} is missing")
        return self.text(name)

    def optional(self, name: str, read: Callable[[str], T]) -> T | None:
        return read(self.text(name)) if self.text(name) else None

    def lines(self, name: str) -> list[str]:
        return [line.strip() for text in self.fields.get(name, []) for line in text.splitlines() if line.strip()]

    def flag(self, name: str) -> bool:
        if (text := self.text(name).lower()) not in ("", "false", "0", "true", "1", "on"):
            raise InkwatchError(f"{name} should be true or false")
        return text in ("true", "1", "on")

    def number(self, name: str) -> int | None:
        return next(reversed(self.numbers(name)), None)

    def numbers(self, name: str) -> list[int]:
        if not all(re.fullmatch(r"[0-9]{1,15}", text) for text in self.lines(name)):
            raise InkwatchError(f"{name} should be a whole number")
        return [int(text) for text in self.lines(name)]

    def choice(self, name: str, among: type[E]) -> E:
        try:
            return among(self.text(name))
        except ValueError:
            raise InkwatchError(f"{name} should be one of {', '.join(among)}") from None

    def scratch(self) -> Path:
        """A path that is cleared once the request is answered."""
        self.temporary.add(path := self.folder / secrets.token_hex(16))
        return path

    def discard(self) -> None:
        for path in self.temporary:
            path.unlink(missing_ok=True)

    def add(self, name: str, value: Any) -> None:
        """JSON's null counts as left out."""
        if value is not None:
            values = value if isinstance(value, list) else [value]
            texts = (each if isinstance(each, str) else json.dumps(each) for each in values)
            self.fields.setdefault(name, []).extend(map(_valid, texts))

    async def read(self, request: web.Request, file_bytes: int) -> None:
        """Files may take `file_bytes` in all."""
        if (request.content_length or 0) > file_bytes + LARGEST_TEXT:
            raise _too_large(file_bytes)
        try:
            if request.content_type == "multipart/form-data":
                await self._read_parts(request, file_bytes)
            else:
                body = await request.json() if request.content_type == "application/json" else await request.post()
                for name, value in body.items():
                    self.add(name, value)
        except (ValueError, LookupError, AttributeError, AssertionError, RuntimeError, HttpProcessingError):
            raise InkwatchError("the request is neither a form nor a JSON object") from None

    async def _read_parts(self, request: web.Request, file_bytes: int) -> None:
        files_room, text_room = file_bytes, LARGEST_TEXT
        async for part in await request.multipart():
            assert isinstance(part, BodyPartReader)
            if not part.filename:
                self.add(part.name or "", text := await part.text())
                if (text_room := text_room - len(text) - 1) < 0:
                    raise _too_large(0)
                continue
            self.files.append((path := self.scratch(), unicodedata.normalize("NFC", _valid(part.filename))))
            if len(self.files) > PAGES_IN_FILE:
                raise InkwatchError(f"one upload may have {PAGES_IN_FILE:,} files")
            with path.open("wb") as file:
                while chunk := await part.read_chunk(CHUNK):
                    if (files_room := files_room - len(chunk)) < 0:
                        raise _too_large(file_bytes)
                    await asyncio.to_thread(file.write, chunk)


def _valid(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\0", "")


def _too_large(file_bytes: int) -> InkwatchError:
    return InkwatchError(f"that is past the limit of {max(file_bytes, LARGEST_TEXT) / 10**6:,.0f} MB for one request")

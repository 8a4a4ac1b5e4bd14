"""Imports a list of sites, as it is pasted or as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile

from charset_normalizer import from_bytes

from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Holder
from crawler.urls import typed_url
from inkwatch.typed import typed_email, typed_interval
from scheduler.watching import rules_of, watch_site

LARGEST_LIST = 2 * 10**6
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp932", "cp949", "gb18030"]
HEADINGS = {
    "url": r".*\burls?\b.*|(?:web ?)?(?:sites?|address(?:es)?|links?|domains?)",
    "every": r"every|interval|schedule|frequency",
    "contact": r".*\b(?:abuse|contact|e-?mail)\b.*",
}
_ADDRESS = re.compile(r"[<\"']?(?:[a-z]+://|[\w-]+(?:\.[\w-]+)+(?:[:/]|$))\S*", re.I)


@dataclass(frozen=True)
class Listed:
    line: int
    url: str = ""
    every_seconds: int | None = None
    contact: str | None = None
    error: str | None = None


def text_of(content: bytes) -> str:
    if len(content) > LARGEST_LIST:
        raise InkwatchError(f"a list of sites may have {LARGEST_LIST // 10**6} MB")
    if content.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        raise InkwatchError("that is a workbook; save it as CSV")
    if not (text := from_bytes(content, cp_isolation=ENCODINGS, threshold=1).best()):
        raise InkwatchError("that is not a text file; save it as CSV in UTF-8")
    return str(text)


def import_sites(home: Home, holder: Holder, text: str, allow_private: bool = False) -> list[Listed]:
    """Watches every line that can be read, and says what is wrong with the others."""
    listed = list(sites_in(text))
    if not listed:
        raise InkwatchError("the list holds no addresses")
    with home.db.transaction():
        for site in (each for each in listed if not each.error):
            rules = rules_of(home, holder, site.url)
            rules = replace(rules, allow_private=True) if allow_private else rules
            watch_site(home, holder, site.url, rules, site.every_seconds, site.contact)
    return listed


def sites_in(text: str) -> Iterator[Listed]:
    rows = _rows(re.sub("[\ufeff\u200b\x1a]", "", text))
    top = list(takewhile(lambda row: not any(map(_ADDRESS.fullmatch, row[1])), rows))  # titles and headings
    columns = next(filter(None, (_columns(cells) for _, cells in reversed(top))), {})
    for line, cells in rows[len(top) if columns else 0 :]:
        try:
            yield from _by_heading(line, cells, columns) if columns else _by_looks(line, cells)
        except InkwatchError as error:
            yield Listed(line, error=str(error))


def _rows(text: str) -> list[tuple[int, list[str]]]:
    """Each with its line number, and without blank lines, comments or Excel's `sep=`."""
    text = re.sub(r"\A\s*\"?sep=.\"?", "", text)
    unquoted = re.sub(r'"[^"]*"|^\s*#.*|^[^,;\t]*$', "", text, flags=re.M)
    first = next(iter(unquoted.strip("\r\n").splitlines()), "")
    delimiter = next((each for each in "\t;" if each in first), "\t" if "\t" in unquoted else ",")
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise InkwatchError(
            f"line {reader.line_num} can't be read ({error}); look for a stray quotation mark"
        ) from None
    return [(line, cells) for line, cells in rows if any(cells) and not re.match(r"#.|```", cells[0])]


def _columns(cells: list[str]) -> dict[str, int]:
    """Empty unless this is a row of headings."""
    found = {
        name: number
        for number, cell in reversed(list(enumerate(cells)))
        for name, pattern in HEADINGS.items()
        if re.fullmatch(pattern, cell.replace("_", " "), re.I)
    }
    named_url = next((number for number, cell in enumerate(cells) if cell.lower() == "url"), found.get("url"))
    return {} if named_url is None else found | {"url": named_url}


def _by_heading(line: int, cells: list[str], columns: dict[str, int]) -> list[Listed]:
    cell = {name: cells[number] for name, number in columns.items() if number < len(cells)}
    if not _ADDRESS.fullmatch(url := cell.get("url", "")):
        raise InkwatchError(f"{url!r} is not a web address")
    every = typed_interval(cell["every"]) if cell.get("every") else None
    return [Listed(line, typed_url(url), every, cell.get("contact") or None)]


def _by_looks(line: int, cells: list[str]) -> list[Listed]:
    """What stands before the first address is a label."""
    urls: list[str] = []
    every = contact = None
    for cell in filter(None, cells):
        if _ADDRESS.fullmatch(cell):
            urls.append(typed_url(cell))
            continue
        with suppress(InkwatchError):
            every = typed_interval(cell)
            continue
        with suppress(InkwatchError):
            contact = typed_email(cell)
            continue
        if urls:
            raise InkwatchError(
                f"{cell!r} may be a note or part of the address; put the address in quotes, or head its column 'url'"
            )
    if not urls:
        raise InkwatchError(f"{', '.join(filter(None, cells))!r} is not a web address")
    return [Listed(line, url, every, contact) for url in urls]

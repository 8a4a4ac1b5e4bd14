"""Cases as CSV for a spreadsheet."""

import csv
import unicodedata
from collections.abc import Iterable
from typing import TextIO

from casebook.records import Case
from reports.wording import one_line, utc

ENCODING = "utf-8-sig"  # without the mark, Excel takes it for the local code page
COLUMNS = ("case", "kind", "status", "presence", "holder", "series", "site", "page", "title", "opened", "works", "note")


def write_cases(cases: Iterable[Case], file: TextIO) -> None:
    table = csv.writer(file, quoting=csv.QUOTE_ALL)
    table.writerow(COLUMNS)
    for case in cases:
        works = ", ".join(finding.work.name for finding in case.findings)
        state = case.id, case.kind, case.status, case.presence, case.holder, case.series or ""
        place = case.site_url, case.page_url, case.title
        table.writerow(map(_as_text, (*state, *place, utc(case.opened_at), works, case.note)))


def _as_text(value: object) -> str:
    """No formula starts a cell, even where the spreadsheet splits cells at semicolons."""
    return ";".join(f"'{part}" if _starts_formula(part) else part for part in one_line(value).split(";"))


def _starts_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "\ufeff').startswith(("=", "+", "-", "@"))

"""How values are put into words, in reports and on the command line."""

import re
from datetime import UTC, datetime

from casebook.records import Case, Finding, Kind, Match, Work

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def one_line(text: object) -> str:
    """Without what could start a line, drive a terminal or turn the reading direction round."""
    return _UNPRINTABLE.sub(" ", str(text))


def without_secrets(text: str) -> str:
    """For logs. A URL's query can hold a key or a signature, and no name tells for sure which value does."""
    text = re.sub(r"(?<=://)[^/\s@]+@", "", text)
    return re.sub(r"(?<=[?&])([^\s=&]+=)(?![0-9]{0,6}(?:[&\s:]|$))[^\s&]+", r"\1…", text)


def utc(moment: datetime | None) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC" if moment else "never"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(share: float) -> str:
    return "under 1%" if share < 0.01 else f"{share:.0%}"


def finding_in_words(match: Match, work: Work) -> str:
    if match.kind == Kind.EXACT:
        return f"shows {percent(match.share)} of {work.name}"
    if match.kind == Kind.CHARACTER:
        return f"may show {match.character or 'a character'}, as drawn in {work.name}"
    return f"looks like a page of the series, most of all like {work.name}"


def case_in_words(case: Case, findings: list[Finding] | None = None) -> str:
    """What these findings of the case amount to; by default, all of them."""
    findings = case.findings if findings is None else findings
    matches = {sighting.match for finding in findings for sighting in finding.sightings}
    if case.kind == Kind.EXACT:
        return f"{counted(len(findings), 'work')} copied"
    if case.kind == Kind.SERIES:
        return f"{counted(len({match.picture_sha256 for match in matches}), 'page')} like the series, but not enrolled"
    names = sorted({match.character or "a character" for match in matches})
    listed = ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
    return f"{counted(len(matches), 'drawing')} like {listed}, perhaps fan art"

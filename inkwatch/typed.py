"""Reads what people type, on the command line and in the web app alike."""

import re
from datetime import date

from artwork.geometry import Box
from casebook.errors import InkwatchError

SECONDS = {"w": 604_800, "d": 86_400, "h": 3_600, "m": 60, "s": 1}
LONGEST_INTERVAL = 366 * SECONDS["d"]
NAMED_INTERVALS = {"hourly": "1h", "daily": "1d", "weekly": "1w"}

_INTERVAL = r"(\d+(?:\.\d+)?) *(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?) *"


def typed_box(text: str) -> Box:
    numbers = re.split(r"[\s,]+", text.strip("[]() "))
    if len(numbers) != 4 or not all(number.isdecimal() and len(number) < 10 for number in numbers):
        raise InkwatchError(f"the box {text} should be four whole numbers: x, y, width and height")
    return Box(*map(int, numbers))


def typed_interval(text: str) -> int:
    """In seconds."""
    spelled = " ".join(text.lower().split())
    spelled = NAMED_INTERVALS.get(spelled, spelled)
    seconds = sum(float(number) * SECONDS[unit[0]] for number, unit in re.findall(_INTERVAL, spelled))
    if re.sub(_INTERVAL, "", spelled) or not 1 <= seconds <= LONGEST_INTERVAL:
        raise InkwatchError(f"{text!r} is not an interval from 1s to a year, such as 30m, 6h or 2d")
    return round(seconds)


def interval_text(seconds: int) -> str:
    return next(f"{seconds // length}{unit}" for unit, length in SECONDS.items() if seconds % length == 0)


def typed_email(text: str) -> str:
    found = re.fullmatch(r"(?:[^<>]*<|mailto:)?([^\s@<>,;:\"\\()\[\]]{1,64}@[\w.-]{1,255})>?", text.strip())
    if not found or not found[1].isprintable() or "=?" in found[1]:
        raise InkwatchError(f"{text!r} is not one e-mail address")
    return found[1]


def typed_timezone(text: str) -> str:
    from zoneinfo import available_timezones  # listings don't need it

    if not (zone := {zone.lower(): zone for zone in available_timezones()}.get(text.strip().lower())):
        raise InkwatchError(f"{text!r} is not a time zone; write it like Asia/Tokyo")
    return zone


def typed_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise InkwatchError(f"{text!r} is not a date; write it like 2026-03-31") from None

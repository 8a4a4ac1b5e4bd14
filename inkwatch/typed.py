"""Reads what people type, on the command line and in the web app alike."""

import re

from artwork.geometry import Box
from casebook.errors import InkwatchError


def typed_box(text: str) -> Box:
    numbers = re.split(r"[\s,]+", text.strip("[]() "))
    if len(numbers) != 4 or not all(map(str.isdecimal, numbers)):
        raise InkwatchError(f"the box {text} should be four whole numbers: x, y, width and height")
    return Box(*map(int, numbers))

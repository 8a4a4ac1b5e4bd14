"""Inkwatch watches websites for copies of comics, manga and line art. Only the names exported here are public."""

from casebook.errors import InkwatchError
from inkwatch.api import Inkwatch

__all__ = ["Inkwatch", "InkwatchError"]

"""The largest candidate of `srcset` attributes and `<picture>` elements."""

import re
from collections.abc import Iterable, Iterator

# As in the HTML standard: a URL runs to white space and may hold commas; its descriptor runs to the next comma.
_CANDIDATE = re.compile(r"[\s,]*+(\S*[^\s,])(?:,+|\s*([^,]*))")
_DESCRIPTOR = re.compile(r"(\d*\.?\d+)[wx]\b")


def candidates(srcset: str) -> Iterator[tuple[str, float]]:
    """Each URL with its width or density."""
    position = 0
    while found := _CANDIDATE.match(srcset, position):
        position = found.end()
        size = _DESCRIPTOR.match(found[2] or "")
        yield found[1], float(size[1]) if size else 1.0


def largest(srcsets: Iterable[str]) -> str | None:
    real = (pair for srcset in srcsets for pair in candidates(srcset) if not pair[0].startswith("data:"))
    return max(real, key=lambda pair: pair[1], default=(None, 0))[0]

"""Images that CSS paints as backgrounds."""

import re

_URL = re.compile(r"""url\(\s*+(?:"([^"]{1,4000})"|'([^']{1,4000})'|([^)\s"']{1,4000}))\s*+\)""", re.I)


def sources(css: str) -> list[str]:
    return [reference for parts in _URL.findall(css) if not (reference := "".join(parts)).startswith("#")]

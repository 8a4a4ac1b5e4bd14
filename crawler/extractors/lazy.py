"""Lazy loading, where `src` is a placeholder and another attribute holds the image."""

from typing import Any

from crawler.urls import names_image

ATTRIBUTES = ("data-src", "data-lazy-src", "data-original", "data-cfsrc", "data-url", "data-lazy")
SRCSET_ATTRIBUTES = ("data-srcset", "data-lazy-srcset")


def usual_source(element: Any) -> str | None:
    values = (element.get(name, "").strip() for name in ATTRIBUTES)
    return next((value for value in values if value and not value.startswith("data:")), None)


def other_sources(element: Any) -> list[str]:
    """Any further `data-*` attribute that holds the URL of an image."""
    known = SRCSET_ATTRIBUTES + (ATTRIBUTES if element.tag == "img" else ())
    return [
        value
        for name, value in element.items()
        if name.startswith("data-") and name not in known and names_image(value) and not value.startswith(("[", "{"))
    ]

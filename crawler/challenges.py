"""Recognises a bot wall that answers in a site's place."""

import re

from scrapy.http import Response

HEADERS = ("cf-mitigated", "x-amzn-waf-action")
MARKERS = (b"window._cf_chl_opt", b'"challenge-form"', b"cf-browser-verification", b"px-captcha", b"captcha-delivery.")
_TITLE = re.compile(
    rb"<title>\s*(?:just a moment(?:\.\.\.|\xe2\x80\xa6)?|ddos-guard|access denied|captcha|security check"
    rb"|(?:attention required!|checking your browser|(?:please )?verify you are|are you a (?:robot|human))[^<]{0,60})"
    rb"\s*</title>"
)


def is_challenge(response: Response) -> bool:
    if any(name in response.headers for name in HEADERS):
        return True
    if b"\0" in response.body[:100]:  # an image
        return False
    start = response.body[:20_000].lower()
    return any(marker in start for marker in MARKERS) or bool(_TITLE.search(start))

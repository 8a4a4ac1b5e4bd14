"""The Jinja environment. HTML templates escape everything, so that text from a site stays text."""

from base64 import b64encode

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from reports.wording import case_in_words, counted, finding_in_words, one_line, percent, utc


def data_url(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"


templates = Environment(
    loader=PackageLoader("reports"),
    autoescape=select_autoescape(["html"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters.update(
    case_in_words=case_in_words,
    finding_in_words=finding_in_words,
    one_line=one_line,
    utc=utc,
    counted=counted,
    percent=percent,
    data_url=data_url,
)

"""What one crawl is told, and how it reports a request that came to nothing."""

from dataclasses import dataclass, field
from importlib.metadata import version

from scrapy.exceptions import IgnoreRequest

from casebook.settings import CrawlSettings
from casebook.visits import Outcome
from crawler.scope import Scope

ROBOT_NAME = "Inkwatch"
USER_AGENT = f"{ROBOT_NAME}/{version('inkwatch')} (a rights holder's crawler that looks for copies of their drawings)"
LARGEST_PAGE = 30 * 10**6


@dataclass(frozen=True)
class Plan:
    scope: Scope
    settings: CrawlSettings
    cookies: list[dict[str, str]] = field(default_factory=list)
    follow_moves: bool = False  # a tip-off may be a short link


class NoAnswer(IgnoreRequest):
    def __init__(self, outcome: Outcome, detail: str, worth_retrying: bool = False) -> None:
        super().__init__(detail)
        self.outcome, self.detail, self.worth_retrying = outcome, detail, worth_retrying

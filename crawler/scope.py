"""Which pages belong to a site. Scope limits pages, not images."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property

from casebook.records import Rules
from casebook.visits import Role
from crawler.urls import host_of, lies_under, place_of

# Links that show no art, and some of which would change something on the site.
_CHORE = re.compile(
    r"/(?:wp-admin|wp-login\.php|xmlrpc\.php|cdn-cgi|log-?(?:in|out)|sign-?(?:in|out|up)|register|cart|checkout"
    r"|(?:my-)?account)(?:[/?]|$)|[?&](?:add[-_]to[-_](?:cart|wishlist)|replytocom|share|_wpnonce)=",
    re.I,
)


@dataclass(frozen=True)
class Scope:
    """A root URL covers the whole site. A deeper one covers that listing, its pagination, and what it links to."""

    start: str
    rules: Rules

    @cached_property
    def hosts(self) -> set[str]:
        return {host_of(url) for url in (self.start, *self.rules.aliases)}

    @cached_property
    def is_whole_site(self) -> bool:
        return self.rules.scope == "site" or (
            self.rules.scope == "auto" and place_of(self.start) == host_of(self.start)
        )

    def excludes(self, url: str) -> bool:
        return _fits(url, self.rules.exclude)

    def has_dropped(self, url: str, role: Role) -> bool:
        """Whether rules that changed since a link was found now leave it out."""
        is_left_out = self.rules.scope == "page" or (self.rules.include and not _fits(url, self.rules.include))
        return self.excludes(url) or bool(role == Role.PAGE and is_left_out)

    def role_of(self, url: str, found_on: str, found_as: Role, in_navigation: bool) -> Role | None:
        """What a link is to this site, or None if it leads out of it."""
        if self.rules.scope == "page" or host_of(url) not in self.hosts or _CHORE.search(url) or self.excludes(url):
            return None
        if found_as == Role.LISTING and place_of(url) == place_of(found_on):
            return Role.PAGE if self.is_whole_site and not self.rules.include else Role.LISTING
        if self.rules.include:
            return Role.PAGE if _fits(url, self.rules.include) else None
        if self.is_whole_site or lies_under(url, self.start):
            return Role.PAGE
        if found_as == Role.LISTING and not in_navigation and not lies_under(found_on, url):
            return Role.PAGE
        in_same_chapter = lies_under(url, found_on) or place_of(url, True) == place_of(found_on, True)
        return Role.PAGE if in_same_chapter and found_as != Role.PROBE else None


def _fits(url: str, patterns: list[str]) -> bool:
    """A pattern may lie anywhere in the URL. Only `*` is special."""
    return any(fnmatchcase(url, "*" + re.sub(r"([?[])", r"[\1]", pattern) + "*") for pattern in patterns)

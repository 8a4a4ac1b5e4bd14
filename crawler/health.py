"""Judges a site's health from the tally of a crawl, and says what to do about it."""

from casebook.records import Health
from casebook.visits import Count, Outcome, Role, Tally

NOTABLE_SHARE = 0.1  # of a crawl's requests that must fail before the site counts as partly watched
MOST_SHARE = 0.5
FEWEST_TO_COMPARE = 10  # images; with fewer before, a fall says little

HEALTH_OF = {
    Outcome.BLOCKED: Health.BLOCKED,
    Outcome.FORBIDDEN: Health.FORBIDDEN,
    Outcome.MOVED: Health.MOVED,
    Outcome.PRIVATE: Health.UNREACHABLE,
    Outcome.FAILED: Health.UNREACHABLE,
    Outcome.GONE: Health.UNREACHABLE,
}


def judge(tally: Tally, images_before: int, turned_away: bool = False) -> tuple[Health, str]:
    """The health, and the facts behind it."""
    if tally.start and tally.start.outcome in HEALTH_OF:
        return HEALTH_OF[tally.start.outcome], _described(tally.start)
    counts = [count for count in tally.counts if count.role != Role.PROBE]
    # Dead links are normal, but not if they are all there is.
    misses = [count for count in counts if count.outcome in HEALTH_OF and count.outcome != Outcome.GONE]
    misses.sort(key=lambda count: -count.number)
    facts = " ".join(map(_described, misses[:2]))
    pages = sum(count.number for count in counts if count.role != Role.IMAGE)

    def share(*outcomes: Outcome) -> float:
        """The greater of the shares of pages and of images that ended so."""
        groups = ([count for count in counts if (count.role == Role.IMAGE) == images] for images in (False, True))
        return max(_number(group, outcomes) / max(1, _number(group, tuple(Outcome))) for group in groups)

    if turned_away or share(Outcome.BLOCKED) >= MOST_SHARE or (share(Outcome.BLOCKED) and not tally.confirmed_images):
        return Health.BLOCKED, facts
    if tally.scripted_pages and (not tally.confirmed_images or tally.scripted_pages >= MOST_SHARE * pages):
        return Health.NEEDS_JAVASCRIPT, f"Pages that are empty until a script fills them: {tally.scripted_pages}."
    if not tally.confirmed_images and misses:
        return HEALTH_OF[misses[0].outcome], facts
    if tally.waiting:
        return Health.PARTIAL, f"A budget ended the crawl; addresses still waiting: {tally.waiting}. {facts}".strip()
    if not tally.confirmed_images:
        return Health.NO_IMAGES, "No image of content size was found."
    if images_before >= FEWEST_TO_COMPARE and tally.shown_images < MOST_SHARE * images_before:
        return Health.PARTIAL, f"The images on show fell from {images_before} to {tally.shown_images}."
    if share(Outcome.BLOCKED, Outcome.FAILED) >= NOTABLE_SHARE or share(Outcome.FORBIDDEN, Outcome.MOVED) > MOST_SHARE:
        return Health.PARTIAL, facts
    return Health.OK, facts


def _number(counts: list[Count], outcomes: tuple[Outcome, ...]) -> int:
    return sum(count.number for count in counts if count.outcome in outcomes)


def _described(count: Count) -> str:
    cause = f"it redirects to {count.detail}" if count.outcome == Outcome.MOVED else count.detail
    others = f" ({count.number - 1} more like it)" if count.number > 1 else ""
    return f"{count.url}: {cause}{others}."

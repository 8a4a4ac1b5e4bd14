"""A few sites with copies among other pictures, and what a home made of them."""

from tests.support.drawings import jpeg, png
from tests.support.site import images, links


def stock(site, chapters=4, first=0):
    """Every other chapter holds copies of two works."""
    site["/"] = links(*(f"/chapter-{number}/" for number in range(chapters)))
    for number in range(chapters):
        seeds = [100 + first + 3 * number + page for page in range(3)] + [1 + number % 3, 2 + number % 3] * (number % 2)
        site[f"/chapter-{number}/"] = images(*(f"{seed}.jpg" for seed in seeds))
        for seed in seeds:
            site[f"/chapter-{number}/{seed}.jpg"] = jpeg(seed, 0.5 + 0.01 * (number + seed % 7), 60 + first % 30)
    return site


def enrol_and_watch(user, sites):
    user.enrol({f"{number}.png": png(number) for number in range(1, 5)})
    for site in sites:
        user.watch(site.url)


def findings(user, measures=("box", "work_box", "score")):
    """Everything about the cases but their numbers and times. A case that was opened twice shows twice."""
    facts = ("url", "page_url", "sha256", "work", *measures)
    return sorted(
        (
            case["page_url"],
            case["kind"],
            case["presence"],
            sorted([each[name] for name in facts] for each in case["images"]),
        )
        for case in user.cases()
    )

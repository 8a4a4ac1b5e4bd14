"""Turns likenesses into scores, of which 0.5 is the least that is reported, and pools the pages of a run."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from artwork.transforms import Array
from detector.likeness.gallery import Resemblance
from detector.vectors import logistic

STEEPNESS = 5.0  # log odds for a margin of 1
PAGE_SUPPORT, NO_SUPPORT = 0.5, 0.25  # the weight of the page around a face, and the evidence under which it has none
RUN_ALLOWANCE, LONGEST_RUN = 0.17, 16  # a like style is like on every page, so more pages stop helping
LUCKY_PAGE = 0.05  # times the logarithm of a run's length; among many pages, one is alike by chance
FARTHEST_MARGIN = 0.35  # no single page weighs more in its run


def score_of(margin: float) -> float:
    return float(logistic(STEEPNESS * margin))


def supported(face: Resemblance, evidence: float | None, series_bar: float) -> float:
    """A face on a page of its own series needs less likeness than one alone or in another hand."""
    return face.likeness + PAGE_SUPPORT * (float(np.clip(evidence or 0, NO_SUPPORT, series_bar)) - series_bar)


def character_score(face: Resemblance, evidence: float | None, bars: Mapping[str, Array]) -> float:
    """It must be this character rather than another of the series, and of this series rather than another."""
    of_series = supported(face, evidence, float(bars["series_bar"])) - float(bars["stranger_bar"])
    return score_of(min(face.likeness - float(bars["character_bar"]), of_series))


def pooled(scores: Sequence[float], pages: int) -> list[float]:
    """The scores of one series, in the light of their run. Pages without a score are nothing like it."""
    margins = np.array([math.log(score / (1 - score)) / STEEPNESS for score in scores])
    mean = (margins.clip(-FARTHEST_MARGIN, FARTHEST_MARGIN).sum() - FARTHEST_MARGIN * (pages - len(scores))) / pages
    allowance = RUN_ALLOWANCE * (1 - 1 / math.sqrt(min(pages, LONGEST_RUN)))
    alone = margins - LUCKY_PAGE * math.log(pages)
    is_of_run = margins > -2 * allowance  # a page that is further off is a stranger among the rest
    return [score_of(each) for each in np.where(is_of_run, np.maximum(alone, mean + allowance), alone)]

"""Judges the leads to a series in the light of all the pages that are shown together."""

from collections.abc import Sequence
from dataclasses import replace

from casebook.records import Match
from detector.likeness.judging import pooled

Leads = dict[int, Match]  # a page's likeness to each series that it comes near


def borne_out(run: Sequence[Leads]) -> list[list[Match]]:
    """For each page of a run, the leads that hold in the light of all its pages."""
    found: list[list[Match]] = [[] for _ in run]
    for series in sorted({series for page in run for series in page}):
        numbers = [number for number, page in enumerate(run) if series in page]
        for number, score in zip(numbers, pooled([run[each][series].score for each in numbers], len(run)), strict=True):
            if score >= 0.5:
                found[number].append(replace(run[number][series], score=score))
    return found

"""Homes with many cases. One comes from a real crawl, and the rest are copies of its rows."""

from pathlib import Path

from benchmarks.commands import inkwatch
from benchmarks.daemons import EXACT_ONLY
from benchmarks.sites import gallery
from casebook.home import Home

HOLDER = "Benchmark"
ENROL = ("works", "add", "--holder", HOLDER, "--series", "Series")

_COPIES = """
    WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < :count)
    INSERT INTO {} FROM numbers, {} WHERE id = 1"""


def new_home(folder: Path, works: list[Path], settings: str = "") -> Path:
    folder.mkdir()
    (folder / "inkwatch.toml").write_text(settings)
    inkwatch(folder, "holders", "add", HOLDER)
    if works:
        inkwatch(folder, *ENROL, *works)
    return folder


def watch(folder: Path, url: str) -> None:
    inkwatch(folder, "sites", "add", url, "--holder", HOLDER, "--allow-private")


def home_with_cases(folder: Path, works: list[Path], count: int) -> Path:
    """The first case has a copy of each work; the others, of the first. Every third case is confirmed."""
    watch(new_home(folder, works, EXACT_ONLY), gallery([work.read_bytes() for work in works], len(works)))
    inkwatch(folder, "run", "--once")
    with Home(folder) as home, home.db.transaction():
        for table, columns, values in _ROWS if count > 1 else ():
            home.db.run(_COPIES.format(f"{table} ({columns}) SELECT {values}", table), count=count, last=10**6)
        home.db.run("UPDATE findings SET verdict = 'infringing' WHERE case_id % 3 = 0")
        home.db.run("UPDATE cases SET reported_revision = revision")
    return folder


_CASE = "holder_id, site_id, series_id, kind, seller, page_url, title, opened_at, presence_since"
_MATCH = (
    "sha256, picture_sha256, work_id, kind, method, method_version, score, share, box, work_box, transform, reasons"
)
_SIGHTING = "capture_id, page_id, page_capture_id, page_url, position"
_ROWS = (
    ("cases", f"id, place, {_CASE}", f"n, n, {_CASE}"),
    ("matches", f"id, fingerprint, {_MATCH}", f":last + n, '', {_MATCH}"),
    ("findings", "id, case_id, work_id", ":last + n, n, work_id"),
    ("sightings", f"finding_id, match_id, {_SIGHTING}", f":last + n, :last + n, {_SIGHTING}"),
)

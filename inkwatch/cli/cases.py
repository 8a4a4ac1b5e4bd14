"""`inkwatch cases` and `inkwatch report`."""

from pathlib import Path

import click

from casebook.errors import InkwatchError
from casebook.records import Verdict
from inkwatch import views
from inkwatch.cli.common import holder_filter, holder_or_all, json_option, open_home, say, show, show_list

case_argument = click.argument("number", metavar="CASE", type=click.IntRange(1, 2**62))


@click.group()
def cases() -> None:
    """List and review cases."""


@cases.command("list")
@holder_filter
@json_option
def list_cases(holder: str | None, as_json: bool) -> None:
    """List cases."""
    home = open_home()
    found = (views.case(case) | {"works": len(case.findings)} for case in home.cases.all(holder_or_all(home, holder)))
    columns = ("id", "kind", "status", "presence", "holder", "series", "works", "page_url")
    show_list(found, as_json, columns, "No cases. `inkwatch sites list` shows whether every site is being watched.")


@cases.command()
@case_argument
@click.argument("verdict", type=click.Choice([*(verdict.replace("_", "-") for verdict in Verdict), "new"]))
@click.option("--work", metavar="WORK", help="Only the finding of this work.")
def decide(number: int, verdict: str, work: str | None) -> None:
    """Give a verdict on a case's findings; `new` takes it back."""
    home = open_home()
    case = home.cases.numbered(number)
    findings = case.findings
    if work:
        wanted = home.works.matching(home.holders.named(case.holder), work)
        if not (findings := [finding for finding in findings if finding.work.id == wanted.id]):
            raise InkwatchError(f"case {number} has no finding of {wanted.name}")
    home.cases.decide(findings, None if verdict == "new" else Verdict(verdict.replace("-", "_")))
    say(f"Case {number} is now: {home.cases.numbered(number).status.replace('_', ' ')}.")


@click.command()
@case_argument
@click.option("--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Default: in the home folder.")
def report(number: int, output: Path | None) -> None:
    """Write a case's evidence report as one HTML file."""
    from scheduler.reporting import write_report

    home = open_home()
    write_report(home.cases.numbered(number), home.files.read, file := output or home.report_file(number))
    show(str(file))

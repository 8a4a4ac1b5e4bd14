"""Listing, reviewing and exporting cases."""

from urllib.parse import urlencode

from casebook.database import utc_now
from casebook.docket import LAST_ID, Selection
from casebook.errors import InkwatchError, NotFoundError
from casebook.records import STATUSES, Case, Kind, Presence, Verdict
from inkwatch import views
from inkwatch.web.routing import HOLDER, Call, Done, File, Lane, Page, Reply, Routes
from reports import tables
from reports.evidence import exhibits_of
from reports.wording import counted
from scheduler.packing import export_pack
from scheduler.reporting import write_report

PER_PAGE, PER_ANSWER = 24, 100
FILTERS = ("status", "kind", "presence", "series", "site")
REPORT_POLICY = "sandbox allow-modals; default-src 'none'; img-src data:; style-src 'unsafe-inline'"

routes = Routes()


def _selection(call: Call) -> Selection:
    form = call.form
    if form.text("status") not in ("", *STATUSES):
        raise InkwatchError(f"status should be one of {', '.join(STATUSES)}")
    kind = form.choice("kind", Kind) if form.text("kind") else None
    presence = form.choice("presence", Presence) if form.text("presence") else None
    return Selection(
        call.holder.id, form.text("status") or None, kind, presence, form.number("series"), form.number("site")
    )


def _query(call: Call) -> str:
    """The filters, which go along from the list to each case and back."""
    return urlencode({name: call.form.text(name) for name in FILTERS if call.form.text(name)})


def _case(call: Call) -> Case:
    return call.home.cases.numbered(call.id("case"), call.holder)


@routes.page(f"{HOLDER}/cases")
def cases_page(call: Call) -> Reply:
    home, selection = call.home, _selection(call)
    ids = home.docket.ids(selection, call.form.number("before") or LAST_ID, PER_PAGE + 1)
    context = {
        "entries": home.docket.entries(ids[:PER_PAGE]),
        "has_more": len(ids) > PER_PAGE,
        "has_any": bool(ids or home.docket.count(Selection(call.holder.id), 1)),
        "selection": selection,
        "query": _query(call),
        "all_series": home.works.series_titles(call.holder),
        "watches": home.sites.watches(call.holder),
    }
    return Page("cases.html", context)


@routes.data(f"{HOLDER}/cases")
def list_cases(call: Call) -> Reply:
    ids = call.home.docket.ids(_selection(call), call.form.number("before") or LAST_ID, PER_ANSWER)
    return [views.case(case) for case in call.home.cases.each(ids)][::-1]


@routes.file(f"{HOLDER}/cases.csv", lane=Lane.SLOW)
def cases_table(call: Call) -> Reply:
    with (path := call.form.scratch()).open("w", encoding=tables.ENCODING, newline="") as file:
        tables.write_cases(call.home.cases.each(call.home.docket.ids(_selection(call))), file)
    return File(path, "text/csv; charset=utf-8", f"cases-{utc_now():%Y-%m-%d}.csv")


@routes.page(f"{HOLDER}/cases/{{case}}")
def case_page(call: Call) -> Reply:
    case, docket, selection = _case(call), call.home.docket, _selection(call)
    context = {
        "case": case,
        "exhibits": exhibits_of(case),
        "newer": docket.next_newer(selection, case.id),
        "older": next(iter(docket.ids(selection, case.id, 1)), None),
        "query": _query(call),
    }
    return Page("case.html", context)


@routes.data(f"{HOLDER}/cases/{{case}}")
def case_data(call: Call) -> Reply:
    return views.case(_case(call))


@routes.action(f"{HOLDER}/verdicts")
def decide(call: Call) -> Reply:
    """`seen` is the newest finding that was on show, so that nobody gives a verdict on what came in since."""
    home, form, query = call.home, call.form, _query(call)
    verdict = None if form.text("verdict") == "new" else form.choice("verdict", Verdict)
    if not (cases := [home.cases.numbered(number, call.holder) for number in dict.fromkeys(form.numbers("cases"))]):
        raise InkwatchError("tick some cases first")
    if only := form.number("finding"):
        findings = [each for case in cases for each in case.findings if each.id == only]
    else:
        seen = form.number("seen") or LAST_ID
        findings = [each for case in cases for each in case.findings_for(verdict) if each.id <= seen]
    if not findings:
        raise NotFoundError("there is no such finding, or the case has changed; load it again")
    decision, selection = home.verdicts.decide(findings, verdict), _selection(call)
    to = call.at("/cases")
    if only or (form.flag("onward") and not verdict):
        to = cases[0].path
    elif form.flag("onward"):
        to += "".join(f"/{number}" for number in home.docket.ids(selection, cases[0].id, 1))
    what = "One work" if only else f"Case {cases[0].id}" if len(cases) == 1 else counted(len(cases), "case")
    return Done(f"{what}: {(verdict or 'new').replace('_', ' ')}.", f"{to}?{query}", {"decision": decision}, decision)


@routes.action(f"{HOLDER}/verdicts/undo")
def undo(call: Call) -> Reply:
    cases = call.home.verdicts.undo(call.holder, call.form.number("decision"))
    to = call.at(f"/cases/{cases[0]}" if len(cases) == 1 else "/cases")
    return Done("Undone.", f"{to}?{_query(call)}", {"cases": cases})


@routes.action(f"{HOLDER}/cases/{{case}}/note")
def set_note(call: Call) -> Reply:
    call.home.cases.set_note(case := _case(call), call.form.text("note"))
    return Done("The note is saved.", f"{case.path}?{_query(call)}")


@routes.file(f"{HOLDER}/cases/{{case}}/report", lane=Lane.SLOW)
def report(call: Call) -> Reply:
    write_report(_case(call), call.home.files.read, path := call.form.scratch())
    return File(path, "text/html; charset=utf-8", headers={"Content-Security-Policy": REPORT_POLICY})


@routes.action(f"{HOLDER}/cases/{{case}}/pack", lane=Lane.SLOW)
def pack(call: Call) -> Reply:
    case, path = _case(call), call.form.scratch()
    exported = export_pack(call.home, case, path, call.form.flag("unpublished"))
    return File(
        path, "application/zip", f"case-{case.id}-evidence.zip", {"X-Manifest-SHA256": exported.manifest_sha256}
    )

"""Records as plain data, for `--json` and the Python interface. `docs/commands.md` describes each form."""

from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING, Any

from casebook.accounts import Token, User
from casebook.folders import Folder
from casebook.holders import Particulars
from casebook.intakes import Intake
from casebook.notices import Notice
from casebook.records import Case, Character, Face, Holder, Kind, Match, Watch, Work

if TYPE_CHECKING:
    from scheduler.checking import CheckResult
    from scheduler.enrolling import Enrolment

View = dict[str, Any]


def _time(moment: datetime | None) -> str | None:
    return moment.isoformat(timespec="seconds") if moment else None


def holder(record: Holder, particulars: Particulars) -> View:
    digest = {"email": record.email, "timezone": record.timezone, "hour": record.digest_hour}
    return {"id": record.id, "name": record.name} | digest | asdict(particulars)


def user(record: User) -> View:
    return {"id": record.id, "email": record.email, "holder": record.holder, "active": bool(record.password_hash)}


def token(record: Token) -> View:
    return {"id": record.id, "name": record.name, "issued_at": _time(record.issued_at)}


def folder(record: Folder) -> View:
    return {name: getattr(record, name) for name in ("id", "holder", "series", "path", "unpublished", "trouble")}


def intake(record: Intake) -> View:
    plain = {name: getattr(record, name) for name in ("id", "series", "total", "done", "enrolled", "finished")}
    return plain | {"refusals": [{"work": name, "error": cause} for name, cause in record.refusals]}


def notice(record: Notice, now: datetime) -> View:
    plain = {name: getattr(record, name) for name in ("id", "holder", "law", "cases", "removed", "urls", "text")}
    times = {name: _time(getattr(record, name)) for name in ("drafted_at", "sent_at", "countered_at")}
    return {"site": record.site_url, "state": record.state(now)} | plain | times


def work(record: Work) -> View:
    plain = ("id", "holder", "series", "name", "sha256", "width", "height", "published_on", "unpublished")
    extra = {"enrolled_at": _time(record.enrolled_at), "not_mine": [list(box) for box in record.disowned]}
    return {name: getattr(record, name) for name in plain} | extra


def character(record: Character) -> View:
    plain = ("id", "holder", "series", "name", "ignored", "faces")
    return {name: getattr(record, name) for name in plain}


def face(record: Face, original: Work) -> View:
    return {"id": record.id, "work": original.name, "box": list(record.box), "is_figure": record.is_figure}


def watch(record: Watch, waiting: dict[Kind, int]) -> View:
    site = record.site
    return {
        "id": site.id,
        "url": site.url,
        "holder": record.holder,
        "health": site.health.value,
        "detail": site.detail,
        "advice": site.health.advice,
        "images": site.images,
        "waiting": {kind.value: count for kind, count in waiting.items() if count},
        "every_seconds": record.every_seconds,
        "paused": record.paused,
        "abuse_contact": record.abuse_contact,
        "last_attempt": _time(site.last_attempt),
        "last_success": _time(site.last_success),
        "rules": asdict(site.rules) | {"headers": list(site.rules.headers)},  # their values may be secrets
    }


def match(record: Match, original: Work) -> View:
    return {
        "kind": record.kind.value,
        "holder": original.holder,
        "series": original.series,
        "work": original.name,
        "score": round(record.score, 9),
        "share": round(record.share, 3),
        "part": record.part,
        "box": list(record.box),
        "work_box": list(record.work_box),
        "transform": [list(record.transform[start : start + 3]) for start in range(0, len(record.transform), 3)]
        or None,
        "character": record.character,
        "reasons": [
            {
                "box": list(each.box),
                "work": each.work_name,
                "work_box": list(each.work_box),
                "character": each.character,
            }
            for each in record.reasons
        ],
        "method": record.method,
        "method_version": record.method_version,
    }


def case(record: Case) -> View:
    images = [
        {
            "url": sighting.capture.url,
            "page_url": sighting.page_url,
            "sha256": sighting.capture.sha256,
            "fetched_at": _time(sighting.capture.fetched_at),
            "live": sighting.live,
            "finding": finding.id,
            "sighting": sighting.id,
            "verdict": finding.verdict and finding.verdict.value,
            **match(sighting.match, finding.work),
        }
        for finding in record.findings
        for sighting in finding.sightings
    ]
    return {
        "id": record.id,
        "kind": record.kind.value,
        "holder": record.holder,
        "series": record.series,
        "status": record.status,
        "presence": record.presence.value,
        "site": record.site_url,
        "page_url": record.page_url,
        "title": record.title,
        "opened_at": _time(record.opened_at),
        "note": record.note,
        "works": len(record.findings),
        "images": images,
    }


def enrolment(result: "Enrolment") -> View:
    return {"path": result.source.path, "work": result.page.name, "result": result.fate.value, "error": result.cause}


def check_result(result: "CheckResult") -> View:
    findings = [match(hit.match, hit.work) for hit in result.hits]
    faces, waiting = [list(box) for box in result.faces], [kind.value for kind in result.waiting]
    return {"path": result.source.path, "error": result.error, "faces": faces, "findings": findings, "waiting": waiting}

"""The evidence pack: a ZIP file whose manifest gives the SHA-256 of everything else in it."""

import hashlib
import json
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

from casebook.errors import InkwatchError
from casebook.files import sha256_of
from reports.time_stamps import Stamp, fetch_stamp, read_stamp

ABOUT, MANIFEST, STAMP = "pack.json", "manifest.sha256", "manifest.tsr"

Writer = Callable[[IO[bytes]], object]


@dataclass(frozen=True)
class Verified:
    name: str
    manifest_sha256: str
    files: int
    stamp: Stamp | None
    seal: str  # the SHA-256 of the manifest and its time stamp, which between them fix everything


def write_pack(file: Path, about: dict[str, object], parts: dict[str, Writer], authority_url: str | None) -> Verified:
    """The manifest has the form that `sha256sum --check` reads."""
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as pack:
        pack.writestr(ABOUT, json.dumps(about | {"time_stamped": bool(authority_url)}, indent=2))
        for name, write in parts.items():
            with pack.open(name, "w", force_zip64=True) as member:
                write(member)
        pack.writestr(MANIFEST, manifest := "".join(_lines(pack).values()).encode())
        if authority_url:
            pack.writestr(STAMP, fetch_stamp(authority_url, manifest))
    return verify_pack(file)


def verify_pack(file: Path, authority_pem: bytes | None = None) -> Verified:
    """Raises an error that names the change, if there is one."""
    try:
        with zipfile.ZipFile(file) as pack:
            names, manifest, lines = pack.namelist(), pack.read(MANIFEST), _lines(pack)
            _compare(lines, manifest.decode(errors="replace"))
            about = json.loads(pack.read(ABOUT))
            if len(names) != len(set(names)) or (STAMP in names) != about["time_stamped"]:
                raise InkwatchError("it holds a file twice, or its time stamp was added or taken out")
            answer = pack.read(STAMP) if STAMP in names else b""
            stamp = read_stamp(answer, manifest, authority_pem) if STAMP in names else None
            return Verified(str(about["name"]), sha256_of(manifest), len(lines), stamp, sha256_of(manifest + answer))
    except InkwatchError as error:
        raise InkwatchError(f"{file} has been changed: {error}") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError) as error:
        raise InkwatchError(f"{file} is damaged, or is no evidence pack ({error})") from error


def _lines(pack: zipfile.ZipFile) -> dict[str, str]:
    lines = {}
    for name in sorted(set(pack.namelist()) - {MANIFEST, STAMP}):
        with pack.open(name) as member:
            lines[name] = f"{hashlib.file_digest(cast(zipfile.ZipExtFile, member), 'sha256').hexdigest()}  {name}\n"
    return lines


def _compare(lines: dict[str, str], manifest: str) -> None:
    listed = {line.partition("  ")[2].rstrip("\n"): line for line in manifest.splitlines(keepends=True)}
    changes = [
        f"{name} {'is missing' if name not in lines else 'differs' if name in listed else 'was added'}"
        for name in sorted(lines.keys() | listed.keys())
        if lines.get(name) != listed.get(name)
    ]
    if changes or manifest != "".join(lines.values()):
        raise InkwatchError("; ".join(changes) or f"{MANIFEST} differs")

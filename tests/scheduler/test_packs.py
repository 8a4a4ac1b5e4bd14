import gzip
import hashlib
import io
import shutil
import subprocess
import sys
import zipfile

import pytest
from warcio import ArchiveIterator

from tests.support.authority import authority
from tests.support.drawings import jpeg, png
from tests.support.site import Reply, images
from tests.support.user import HOLDER, User

PAGE = gzip.compress(images("/a.jpg").encode(), mtime=0)
NO_BROWSER = '[crawl]\nchromium = "/nowhere"\n'


@pytest.fixture
def export(user, site):
    headers = {"Content-Type": "text/html; name=é", "Content-Encoding": "gzip", "Transfer-Encoding": "chunked"}
    site["/"] = lambda request: Reply(iter([b"%x\r\n%s\r\n0\r\n\r\n" % (len(PAGE), PAGE)]), headers=headers)
    site["/a.jpg"] = jpeg(1)
    user.settings(NO_BROWSER)
    user.enrol({"1.png": png(1)})
    user.watch(site.url)
    user.crawl()

    def run(*options):
        user("evidence", "export", 1, "--output", user.folder / "pack.zip", *options)
        with zipfile.ZipFile(user.folder / "pack.zip") as pack:
            return {name: pack.read(name) for name in pack.namelist()}

    return run


def repacked(user, parts, mend_manifest=False):
    if mend_manifest:
        listed = sorted(name for name in parts if not name.startswith("manifest."))
        lines = "".join(f"{hashlib.sha256(parts[name]).hexdigest()}  {name}\n" for name in listed)
        parts = parts | {"manifest.sha256": lines.encode()}
    with zipfile.ZipFile(user.folder / "changed.zip", "w") as pack:
        for name, content in parts.items():
            pack.writestr(name, content)
    return user.folder / "changed.zip"


def test_the_archive_holds_the_bytes_as_they_were_sent(user, site, export):
    warc = export()["captures.warc.gz"]
    check = [sys.executable, "-c", "from warcio.cli import main; main()", "check", "-v", user.write("a.warc.gz", warc)]
    assert subprocess.run(check, capture_output=True, text=True, check=True).stdout.count("digest pass") == 3
    responses = (record for record in ArchiveIterator(io.BytesIO(warc)) if record.rec_type == "response")
    bodies = {record.rec_headers["WARC-Target-URI"]: record.raw_stream.read() for record in responses}
    assert bodies == {f"{site.url}/": PAGE, f"{site.url}/a.jpg": jpeg(1)}


def test_any_change_is_detected(user, export):
    parts = export()
    assert "All 3 files match" in user("evidence", "verify", repacked(user, parts)).stdout
    for name in parts:
        for changed in (parts | {name: parts[name] + b" "}, {each: parts[each] for each in parts if each != name}):
            user("evidence", "verify", repacked(user, changed), status=1)
    assert "x was added" in user("evidence", "verify", repacked(user, parts | {"x": b""}), status=1).stderr
    forged = repacked(user, parts | {"report.html": b"Nothing"}, mend_manifest=True)
    assert "not the one that it was exported with" in user("evidence", "verify", forged, status=1).stderr
    assert "compare that SHA-256" in User(user.folder / "elsewhere")("evidence", "verify", forged).stdout
    cut = user.write("cut.zip", (user.folder / "pack.zip").read_bytes()[:-99])
    assert "damaged" in user("evidence", "verify", cut, status=1).stderr


def test_unpublished_originals_and_notes_stay_out(user, export):
    user("cases", "note", 1, "Our informant")
    assert export()["report.html"].count(b"<img") == 3
    user("works", "set", "1.png", "--holder", HOLDER, "--unpublished")
    assert (parts := export())["report.html"].count(b"<img") == 1
    assert not any(b"informant" in content for content in parts.values())
    assert export("--with-unpublished")["report.html"].count(b"<img") == 3


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl on the PATH")
def test_a_time_stamp_vouches_for_the_manifest_anywhere(user, new_site, export):
    stamper, stranger = new_site(), User(user.folder / "elsewhere")
    user.settings(f'{NO_BROWSER}[evidence]\ntime_stamp_url = "{stamper.url}/"\n')
    assert "no pack was made" in user("evidence", "export", 1, "-o", user.folder / "no.zip", status=1).stderr
    assert not (user.folder / "no.zip").exists()
    stamper["/"], _ = authority(user.folder / "ours"), authority(user.folder / "other")
    pack = repacked(user, parts := export())
    assert "by CN=Stamper. Give --authority" in stranger("evidence", "verify", pack).stdout
    assert "compare" not in stranger("evidence", "verify", pack, "--authority", user.folder / "ours/root.pem").stdout
    stranger("evidence", "verify", pack, "--authority", user.folder / "other/root.pem", status=1)
    forged = repacked(user, parts | {"report.html": b"Nothing"}, mend_manifest=True)
    assert "time stamp is not valid" in stranger("evidence", "verify", forged, status=1).stderr

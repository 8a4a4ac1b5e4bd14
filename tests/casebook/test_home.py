import sqlite3

import pytest

from artwork.limits import UnreadableError
from casebook.database import SCHEMA_VERSION
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.settings import load_settings


def test_a_new_home_has_the_current_schema_and_is_private(tmp_path):
    with Home(tmp_path / "home", create=True) as home:
        assert home.db.value("PRAGMA user_version") == SCHEMA_VERSION
        assert home.settings.mail.host is None
    assert all(path.stat().st_mode & 0o077 == 0 for path in (home.folder, home.settings_file))


def test_a_newer_home_is_refused_untouched(tmp_path):
    with Home(tmp_path, create=True) as home:
        home.db.run(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = (tmp_path / "inkwatch.sqlite").read_bytes()
    with pytest.raises(InkwatchError, match="newer Inkwatch"):
        Home(tmp_path)
    assert (tmp_path / "inkwatch.sqlite").read_bytes() == before


def test_a_failed_transaction_leaves_nothing(tmp_path):
    with Home(tmp_path, create=True) as home:
        with pytest.raises(sqlite3.IntegrityError), home.db.transaction():
            home.db.insert("sites", url="a", rules={})
            home.db.insert("watches", site_id=1, holder_id=404, every_seconds=1)
        assert home.db.rows("SELECT * FROM sites") == []


def test_a_damaged_file_is_noticed_and_mended_by_storing_it_again(tmp_path):
    with Home(tmp_path, create=True) as home:
        home.files.path(name := home.files.put(b"art")).write_bytes(b"arx")
        with pytest.raises(UnreadableError, match="damaged"):
            home.files.read(name)
        assert home.files.read(home.files.put(b"art")) == b"art"


def test_settings_as_notepad_saves_them(user):
    assert load_settings(user.write("a.toml", '\ufeff[mail]\r\nport = "2525"\r\n')).mail.port == 2525


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[mail]\nhots = "x"', "mail.hots: no such setting"),
        ('[mail]\nsecurity = "ssl"', "mail.security: Input should be 'starttls', 'tls' or 'none'"),
        ("[mail]\nhost = x", "line 2"),
        ("[mail]".encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_mistake_in_the_settings_is_named(user, text, cause):
    with pytest.raises(InkwatchError, match=cause):
        load_settings(user.write("a.toml", text))


def test_a_migration_that_fails_leaves_nothing_half_done(tmp_path, monkeypatch):
    (tmp_path / "1.sql").write_text("CREATE TABLE holders (id); NOT SQL;")
    with monkeypatch.context() as broken, pytest.raises(InkwatchError, match="can't be opened"):
        broken.setattr("casebook.migrations.SCRIPTS", tmp_path)
        Home(tmp_path, create=True)
    with Home(tmp_path) as home:
        assert home.holders.all() == []

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from casebook.errors import InkwatchError
from inkwatch.site_list import sites_in, text_of

ROWS = [
    ["Name", "URL", "Every", "Abuse contact"],
    ["Café, shop", "https://a.example/x,y", "2 days", "abuse@a.example"],
    ["", "", "", ""],
    ["Reader", " b.example ", "", ""],
]
WANTED = [("https://a.example/x,y", 172_800, "abuse@a.example"), ("https://b.example/", None, None)]


def read(text):
    return [each.error or (each.url, each.every_seconds, each.contact) for each in sites_in(text)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("ending", ["\r\n", "\n", "\r"])
def test_a_spreadsheet_gives_the_same_however_it_is_saved(encoding, delimiter, ending):
    csv.writer(file := io.StringIO(), delimiter=delimiter, lineterminator=ending).writerows(ROWS)
    for start in ("", f"sep={delimiter}{ending}"):
        assert read(text_of((start + file.getvalue()).encode(encoding))) == WANTED


def test_a_pasted_list_needs_no_headings_and_doubt_is_named():
    listed = read('# mine\n\nA shop, a.example, 1h\n"https://b.example/1,2"\nhttps://c.example/1,2\nsoon\n')
    assert listed[:2] == [("https://a.example/", 3_600, None), ("https://b.example/1,2", None, None)]
    assert "part of the address" in listed[2] and "not a web address" in listed[3]


def test_good_lines_are_watched_and_bad_ones_named(user):
    file = user.write("sites.csv", "url\na.example\nftp://b.example\n")
    assert "Line 3" in user("sites", "import", file, "--holder", "Studio", status=1).stderr
    assert [site["url"] for site in user.json("sites", "list")] == ["https://a.example/"]
    assert (
        "save it as CSV" in user("sites", "import", user.write("a.xlsx", b"PK\3\4"), "--holder", "A", status=1).stderr
    )


@given(st.text(' ,;\t\r\n"#:/.@[aurl1h'))
def test_any_text_gives_addresses_or_named_errors(text):
    try:
        assert all(each.error or each.url.startswith("http") for each in sites_in(text))
    except InkwatchError as error:
        assert "quotation mark" in str(error)

"""The WordPress theme Madara, whose series pages fetch their chapter list by a POST."""

from urllib.parse import urlencode, urljoin

from crawler.document import Call, Document


def calls(document: Document) -> list[Call]:
    holders = document.tree.xpath("//*[@id='manga-chapters-holder'][not(.//a[@href])]")
    if not holders:
        return []
    series = document.url.partition("?")[0].rstrip("/")
    older_form = urlencode({"action": "manga_get_chapters", "manga": holders[0].get("data-id", "")})
    return [Call(f"{series}/ajax/chapters/", ""), Call(urljoin(series, "/wp-admin/admin-ajax.php"), older_form)]

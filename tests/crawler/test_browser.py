from tests.support.drawings import plain
from tests.support.site import as_json, links, redirect

READER = """<div id="app"></div><script>
fetch('/api').then(reply => reply.json()).then(numbers => {
  const more = () => {
    if (numbers.length && scrollY + innerHeight > document.body.scrollHeight - 2000)
      app.insertAdjacentHTML('beforeend', `<img height=4000 style="display:block" src="/i/${numbers.shift()}">`);
  };
  more(); addEventListener('scroll', more);
})</script>"""


def test_a_reader_that_loads_as_it_is_scrolled(user, site, chromium):
    site.update({"/": links("/read"), "/read": READER, "/api": as_json([3, 1, 2])})
    site.update({f"/i/{number}": plain(number) for number in (1, 2, 3)})
    assert user.preview(site.url) == [f"{site.url}/i/{number}" for number in (3, 1, 2)]


def test_without_a_browser_the_site_says_so(user, site, no_browser):
    site.update({"/": links("/read"), "/read": READER})
    user.watch(site.url)
    assert user.crawl()["health"] == "needs_javascript"


def test_scripts_reach_no_private_address_and_obey_robots(user, site, new_site, chromium):
    inner = new_site("127.0.0.2")
    site.update({"/robots.txt": "User-agent: *\nDisallow: /secret", "/hop": redirect(inner.url), "/1.png": plain(1)})
    site["/"] = f"""<div id="app"></div><iframe src="{inner.url}/frame"></iframe>
        <link rel="prefetch" href="{inner.url}/early"><script>
        new WebSocket('ws://127.0.0.2:{inner.port}/socket'); navigator.sendBeacon('{inner.url}/beacon');
        new Worker(URL.createObjectURL(new Blob(["fetch('{inner.url}/worker')"]))); open('{inner.url}/popup');
        Promise.allSettled(['{inner.url}/fetch', '/hop', '/secret'].map(url => fetch(url)))
            .then(() => app.innerHTML = '<img src="/1.' + 'png">')</script>"""
    assert user.preview(site.url, "--browser") == [f"{site.url}/1.png"]
    assert "/hop" in site.paths() and "/secret" not in site.paths()
    assert inner.requests == []

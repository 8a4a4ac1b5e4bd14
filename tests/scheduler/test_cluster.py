import shutil
import threading
from contextlib import closing

import pytest

from tests.scheduler import test_likeness
from tests.support.cluster import Cluster
from tests.support.pirates import enrol_and_watch, findings, stock
from tests.support.user import User, wait_for

pytest.importorskip("distributed", reason="needs the extra `cluster`")
pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl on the PATH")


@pytest.fixture
def cluster(tmp_path):
    with closing(Cluster(tmp_path)) as running:
        yield running


def test_two_workers_of_which_one_is_killed_midway_find_what_one_machine_finds(user, new_site, cluster):
    sites, alone = [stock(new_site(), 6, first) for first in (0, 50)], User(user.folder / "alone")
    for each in (user, alone):
        enrol_and_watch(each, sites)
    alone.crawl()
    doomed, _ = cluster.start_worker("doomed"), cluster.start_worker("survivor")
    user.settings(cluster.settings())
    killed = threading.Event()
    for site in sites:  # the crawls stand still until then, so that the death falls in the middle of them
        site["/chapter-5/"] = lambda request, page=site["/chapter-5/"]: killed.wait(80) and page

    with user.start("run", "--once") as run:
        wait_for(lambda: "Fetched" in cluster.log("doomed"))
        cluster.kill(doomed)
        killed.set()
        assert run.wait() == 0, run.stderr.read()
    assert findings(user) == findings(alone) and len(findings(user)) == 6
    assert cluster.log("survivor").count("Fetched") == 1  # the index, once for its one version
    assert list((cluster.folder / "survivor").glob("inkwatch-*/cache/*/holder-1/*.segment"))


def test_characters_and_series_are_found_there_too(artist, site, cluster):
    test_likeness.enrol(artist)
    test_likeness.publish(site)
    artist.watch(site.url)
    cluster.start_worker("worker")
    artist.settings(cluster.settings())
    artist.crawl()
    assert test_likeness.kinds(artist, site) == test_likeness.ALL_CASES


def test_a_stranger_is_refused_and_says_so_and_the_daemon_outlasts_the_scheduler(user, site, cluster, start_daemon):
    enrol_and_watch(user, [stock(site, 2)])
    user.settings(cluster.settings(cluster.new_keys("strange")))
    stranger = start_daemon()
    wait_for(lambda: "does not let Inkwatch in" in user("status").stdout)
    stranger.kill()

    user.settings(cluster.settings())
    start_daemon()
    wait_for(lambda: "it has no workers" in user("status").stdout)
    cluster.kill(cluster.scheduler)
    cluster.start_scheduler()
    cluster.start_worker("worker")
    wait_for(user.cases)
    assert "cluster" not in user("status").stdout

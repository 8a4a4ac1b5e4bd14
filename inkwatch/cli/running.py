"""`inkwatch run`, `inkwatch digest` and `inkwatch demo`."""

from contextlib import ExitStack
from pathlib import Path

import click

from casebook.database import utc_now
from casebook.errors import InkwatchError
from inkwatch.cli.common import FOLDER, holder_filter, open_home, say, show
from reports.wording import counted


@click.command()
@click.option("--once", is_flag=True, help="Crawl every site, check, write reports, and exit. It sends no mail.")
@click.option("--port", type=click.IntRange(1, 65535), help="The web app's port. Default: the setting, or 8470.")
def run(once: bool, port: int | None) -> None:
    """Run the daemon: crawl on schedule, check, report, mail, and serve the web app."""
    import asyncio

    from scheduler.daemon import daemon_of, until_signalled

    home = open_home(create=not once)
    with daemon_of(home) as daemon, ExitStack() as services:
        if not once:
            from inkwatch.web.server import serving
            from scheduler.accounts import first_link

            services.enter_context(serving(home, port, daemon.is_ticking))
            link = first_link(home)
            say(f"To become the operator, open this one-time link: {link}" if link else f"Serving {home.web_url}")
        say(f"Watching {counted(len(home.sites.watched()), 'site')} for {counted(home.works.count(), 'work')}.")
        asyncio.run(until_signalled(daemon.run_once() if once else daemon.run_until_cancelled()))
    if once and daemon.faults:
        raise InkwatchError("the faults above left work undone; the next run takes it up")


@click.command()
@click.option("--send", is_flag=True, help="Send the news now, and whatever waits in the outbox.")
@holder_filter
def digest(send: bool, holder: str | None) -> None:
    """Show what the next digests would say, or send them now."""
    import asyncio

    from reports.digest import render_digest
    from scheduler.digests import gather, issue_digest
    from scheduler.mailing import send_outbox

    home = open_home()
    for owner in [home.holders.named(holder)] if holder else home.holders.all():
        if not send:
            click.echo(render_digest(gather(home, owner, utc_now()), home.files.read).text + "\n")
        elif isinstance(outcome := asyncio.run(issue_digest(home, owner.name, utc_now())), Path):
            show(str(outcome))
        elif not outcome:
            say(f"Nothing new for {owner.name}.")
    if send and (failures := asyncio.run(send_outbox(home, utc_now(), retry_early=True))):
        raise InkwatchError(
            f"{counted(failures, 'message')} could not be sent; nothing is lost, and the next run tries again"
        )


@click.command()
@click.option("--output", type=FOLDER, help="A new folder. Default: a temporary one.")
def demo(output: Path | None) -> None:
    """Draw a comic, pirate it on a local site, and catch the copies. Only the model is fetched."""
    from tempfile import mkdtemp

    from inkwatch.demo import run_demo

    reports, digest_file = run_demo((output or Path(mkdtemp(prefix="inkwatch-demo-"))).resolve(), say)
    for kind, file in reports:
        show(f"Report ({kind}): {file}")
    show(f"Digest: {digest_file}")

"""Empties the outbox. A letter leaves it only once the server has taken it."""

import logging
from datetime import datetime
from email import message_from_bytes, policy

import aiosmtplib
from filelock import AsyncFileLock

from casebook.home import Home
from casebook.outbox import Letter
from casebook.settings import STANDARD_PORTS, MailSettings
from scheduler.timetable import retry_after

log = logging.getLogger("inkwatch")


async def send_outbox(home: Home, now: datetime, retry_early: bool = False) -> int:
    """Returns how many letters could not be sent."""
    failures = 0
    async with AsyncFileLock(home.folder / "outbox.lock"):
        for letter in home.outbox.waiting(None if retry_early else now):
            try:
                await _send(letter, home.settings.mail)
            except (aiosmtplib.SMTPException, OSError, ValueError) as error:
                failures += 1
                home.outbox.postpone(letter, str(error), now + retry_after(letter.attempts))
                log.warning("The digest for %s could not be sent, and stays in the outbox: %s", letter.holder, error)
            else:
                home.outbox.sent(letter)
                log.info("Sent the digest for %s to %s.", letter.holder, letter.recipient)
    return failures


async def _send(letter: Letter, mail: MailSettings) -> None:
    if not mail.host:
        raise ValueError("no mail server is set")
    message = message_from_bytes(letter.message, policy=policy.default)
    message["From"], message["To"] = mail.sender, letter.recipient
    await aiosmtplib.send(
        message,
        hostname=mail.host,
        port=mail.port or STANDARD_PORTS[mail.security],
        use_tls=mail.security == "tls",
        start_tls=mail.security == "starttls",
        username=mail.username,
        password=mail.password.get_secret_value() if mail.password else None,
    )

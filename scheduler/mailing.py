"""Empties the outbox. A letter leaves it only once the server has taken it."""

import asyncio
import logging
from datetime import datetime
from email import message_from_bytes, policy
from email.message import EmailMessage

import aiosmtplib
from filelock import AsyncFileLock

from casebook.home import Home
from casebook.outbox import Letter
from casebook.settings import STANDARD_PORTS, MailSettings
from scheduler.timetable import is_letter_due, retry_after

MAIL_ERRORS = (aiosmtplib.SMTPException, OSError, ValueError)

log = logging.getLogger("inkwatch")


async def send_outbox(home: Home, now: datetime, retry_early: bool = False) -> int:
    """Returns how many letters could not be sent."""
    failures = 0
    async with AsyncFileLock(home.folder / "outbox.lock"):
        for letter in home.outbox.waiting():
            if not (retry_early or is_letter_due(letter, now)) or not (content := home.outbox.message(letter)):
                continue
            message = message_from_bytes(content, policy=policy.default)
            whom = f"{letter.holder}'s alert service" if letter.is_for_apprise else letter.recipient
            try:
                await (_alert(letter, message) if letter.is_for_apprise else _mail(letter, message, home.settings.mail))
            except MAIL_ERRORS as error:
                failures += 1
                home.outbox.postpone(letter, str(error), now + retry_after(letter.attempts))
                log.warning(
                    "“%s” could not be sent to %s, and stays in the outbox: %s", message["Subject"], whom, error
                )
            else:
                home.outbox.sent(letter)
                log.info("Sent “%s” to %s.", message["Subject"], whom)
    return failures


def mail_server(mail: MailSettings) -> aiosmtplib.SMTP:
    """Entering it connects and logs in."""
    if not mail.host:
        raise ValueError("no mail server is set")
    return aiosmtplib.SMTP(
        hostname=mail.host,
        port=mail.port or STANDARD_PORTS[mail.security],
        use_tls=mail.security == "tls",
        start_tls=mail.security == "starttls",
        username=mail.username,
        password=mail.password.get_secret_value() if mail.password else None,
    )


async def _mail(letter: Letter, message: EmailMessage, mail: MailSettings) -> None:
    message["From"], message["To"] = mail.sender, letter.recipient
    async with mail_server(mail) as server:
        await server.send_message(message)


async def _alert(letter: Letter, message: EmailMessage) -> None:
    from apprise import Apprise, NotifyFormat  # slow to import

    logging.getLogger("apprise").disabled = True  # its warnings can hold the URL, which is a secret
    notify = Apprise(letter.recipient).notify
    if not await asyncio.to_thread(notify, message.get_content(), message["Subject"], body_format=NotifyFormat.TEXT):
        raise ConnectionError("the service did not take it")

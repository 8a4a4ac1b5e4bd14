"""What all mail has in common."""

from datetime import datetime
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime, make_msgid, parseaddr

from reports.wording import one_line


def domain_of(sender: str) -> str:
    return parseaddr(sender)[1].rpartition("@")[2].encode("idna").decode() or "localhost"


def plain_letter(subject: str, text: str, sender: str, now: datetime) -> EmailMessage:
    """Without From and To, which are filled in as it is sent."""
    message = EmailMessage(SMTP.clone(cte_type="7bit"))
    message["Subject"] = one_line(subject).replace("=?", "= ?")  # or it would be read as an encoded word
    message["Date"], message["Message-ID"] = format_datetime(now), make_msgid(domain=domain_of(sender))
    message["Auto-Submitted"] = "auto-generated"
    message.set_content(text)
    return message

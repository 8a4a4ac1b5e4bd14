"""Invitations, passwords and logging in."""

import unicodedata
from contextlib import suppress
from datetime import timedelta
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from casebook.accounts import Purpose, User
from casebook.database import utc_now
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Holder
from reports.letters import plain_letter

SHORTEST_PASSWORD, LONGEST_PASSWORD = 10, 1_000
LINK_LASTS, MAILED_RESET_LASTS, SESSION_LASTS = timedelta(days=7), timedelta(hours=2), timedelta(days=14)
MOST_LOG_INS, MOST_RESETS = 10, 2  # for one address, in a quarter of an hour

_hasher = PasswordHasher()


def new_link(home: Home, user: User, lasts: timedelta = LINK_LASTS) -> str:
    """Whoever follows it sets the user's password."""
    return f"{home.web_url}/welcome/{home.accounts.issue(user, Purpose.LINK, utc_now(), lasts)}"


def first_link(home: Home) -> str | None:
    """Until an operator has a password. Only the newest one works."""
    with home.db.transaction():
        if any(user.is_operator and user.password_hash for user in home.accounts.all()):
            return None
        user = home.accounts.find(None) or home.accounts.add(None, None)
        home.accounts.revoke_all(user, Purpose.LINK)
        return new_link(home, user)


def invite(home: Home, email: str, holder: Holder | None) -> str:
    """Returns the link, and mails it if there is a mail server."""
    with home.db.transaction():
        link = new_link(home, home.accounts.add(email, holder))
        role = f"for {holder.name}" if holder else "as an operator"
        text = f"You have an Inkwatch account {role}. Choose your password here within a week:\n\n{link}\n"
        _mail(home, email, "Your Inkwatch account", text)
    return link


def ask_for_reset(home: Home, email: str) -> None:
    """Says nothing of whether the address has an account."""
    if home.accounts.may_try(f"reset {email}", MOST_RESETS, utc_now()) and (user := home.accounts.find(email)):
        link = new_link(home, user, MAILED_RESET_LASTS)
        text = f"Choose a new password here within two hours:\n\n{link}\n\nIf you did not ask for this, do nothing.\n"
        _mail(home, user.email or email, "Reset your Inkwatch password", text)


def _mail(home: Home, email: str, subject: str, text: str) -> None:
    if (mail := home.settings.mail).host:
        home.outbox.add(None, plain_letter(subject, text, mail.sender, utc_now()).as_bytes(), utc_now(), email)


def set_password(home: Home, user: User, email: str, password: str) -> str:
    """Returns a new session."""
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise InkwatchError(f"a password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD:,} characters")
    home.accounts.set_password(user, email, _hasher.hash(_as_meant(password)))
    return new_session(home, user)


def authenticate(home: Home, email: str, password: str) -> User:
    if not home.accounts.may_try(email, MOST_LOG_INS, utc_now()):
        raise InkwatchError("there were too many attempts; wait a quarter of an hour, or reset your password")
    user = home.accounts.find(email)
    with suppress(VerificationError):  # an unknown address takes as long as a wrong password
        _hasher.verify((user and user.password_hash) or _decoy(), _as_meant(password))
        if user and user.password_hash:
            home.accounts.forgive(email)
            return user
    raise InkwatchError("the e-mail address or the password is wrong")


def new_session(home: Home, user: User) -> str:
    return home.accounts.issue(user, Purpose.SESSION, utc_now(), SESSION_LASTS)


def _as_meant(password: str) -> str:
    """Keyboards compose the same letters in different ways."""
    return unicodedata.normalize("NFKC", password)


@cache
def _decoy() -> str:
    return _hasher.hash("nobody's password")

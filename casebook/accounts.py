"""The users of the web app, and the secrets that stand for them."""

import secrets
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum

from casebook.database import Database
from casebook.errors import InkwatchError, NotFoundError
from casebook.files import sha256_of
from casebook.records import Holder

ATTEMPTS_SPAN = timedelta(minutes=15)
_SELECT = """SELECT users.id, users.email, holder_id, holders.name AS holder, password_hash, blur
    FROM users LEFT JOIN holders ON holders.id = holder_id"""


class Purpose(StrEnum):
    LINK = "link"  # sets a password, once
    SESSION = "session"
    TOKEN = "token"


@dataclass(frozen=True)
class User:
    id: int
    email: str | None
    holder_id: int | None
    holder: str | None
    password_hash: str | None = field(repr=False)
    blur: bool

    @property
    def is_operator(self) -> bool:
        return self.holder_id is None


@dataclass(frozen=True)
class Token:
    id: int
    name: str
    issued_at: datetime


@dataclass(repr=False, eq=False)
class Accounts:
    db: Database

    def all(self, holder: Holder | None = None) -> list[User]:
        sql = f"{_SELECT} WHERE :holder IS NULL OR holder_id = :holder ORDER BY users.id"
        return self.db.records(User, sql, holder=holder and holder.id)

    def find(self, email: str | None) -> User | None:
        return next(iter(self.db.records(User, f"{_SELECT} WHERE users.email IS :email", email=email)), None)

    def named(self, email: str) -> User:
        if user := self.find(email):
            return user
        raise NotFoundError(f"{email} has no account")

    def add(self, email: str | None, holder: Holder | None) -> User:
        """With no holder, an operator."""
        with self.db.transaction():
            self._refuse_if_taken(email)
            number = self.db.insert("users", email=email, holder_id=holder and holder.id)
            return self.db.records(User, f"{_SELECT} WHERE users.id = :id", id=number)[0]

    def _refuse_if_taken(self, email: str | None) -> None:
        if self.find(email):
            raise InkwatchError(f"{email} already has an account")

    def remove(self, user: User) -> None:
        self.db.run("DELETE FROM users WHERE id = :id", id=user.id)

    def set_password(self, user: User, email: str, password_hash: str) -> None:
        """Whoever held a link or a session of the user's is shut out."""
        with self.db.transaction():
            if not user.email:
                self._refuse_if_taken(email)
            self.db.update("users", user.id, email=email, password_hash=password_hash)
            if user.is_operator:  # the first start's link has had its day, whoever became the operator
                self.db.run("DELETE FROM users WHERE email IS NULL")
            self.revoke_all(user, Purpose.LINK)
            self.revoke_all(user, Purpose.SESSION)
            self.forgive(email)

    def set_blur(self, user: User, blur: bool) -> None:
        self.db.update("users", user.id, blur=blur)

    def issue(self, user: User, purpose: Purpose, now: datetime, lasts: timedelta | None, name: str = "") -> str:
        secret = secrets.token_urlsafe(32)
        self.db.run("DELETE FROM keys WHERE expires_at < :now", now=now)
        times = {"issued_at": now, "expires_at": lasts and now + lasts}
        self.db.insert("keys", user_id=user.id, purpose=purpose, sha256=_hashed(secret), name=name, **times)
        return secret

    def bearer(self, secret: str, purpose: Purpose, now: datetime) -> User | None:
        sql = f"""{_SELECT} JOIN keys ON user_id = users.id
            WHERE sha256 = :sha256 AND purpose = :purpose AND coalesce(expires_at > :now, TRUE)"""
        return next(iter(self.db.records(User, sql, sha256=_hashed(secret), purpose=purpose, now=now)), None)

    def revoke(self, secret: str) -> None:
        self.db.run("DELETE FROM keys WHERE sha256 = :sha256", sha256=_hashed(secret))

    def revoke_all(self, user: User, purpose: Purpose) -> None:
        self.db.run("DELETE FROM keys WHERE user_id = :id AND purpose = :purpose", id=user.id, purpose=purpose)

    def tokens(self, user: User) -> list[Token]:
        sql = "SELECT id, name, issued_at FROM keys WHERE user_id = :id AND purpose = 'token' ORDER BY id"
        return self.db.records(Token, sql, id=user.id)

    def revoke_token(self, user: User, token_id: int) -> None:
        sql = "DELETE FROM keys WHERE id = :id AND user_id = :user AND purpose = 'token'"
        if not self.db.run(sql, id=token_id, user=user.id):
            raise NotFoundError(f"there is no token {token_id}")

    def may_try(self, subject: str, most: int, now: datetime) -> bool:
        """Counts the attempt before it is made, so that many at once get no more."""
        with self.db.transaction():
            span = {"start": now - ATTEMPTS_SPAN, "end": now + ATTEMPTS_SPAN}
            self.db.run("DELETE FROM attempts WHERE at NOT BETWEEN :start AND :end", **span)
            if self.db.value("SELECT count(*) FROM attempts WHERE subject = :subject", subject=subject) >= most:
                return False
            return bool(self.db.insert("attempts", subject=subject, at=now))

    def forgive(self, subject: str) -> None:
        self.db.run("DELETE FROM attempts WHERE subject = :subject", subject=subject)


def _hashed(secret: str) -> str:
    return sha256_of(secret.encode(errors="replace"))

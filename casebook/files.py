"""Files, stored once under their SHA-256."""

import hashlib
import os
from pathlib import Path

from artwork.atomic import replacing
from artwork.limits import UnreadableError


def sha256_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class FileStore:
    """Put and remove only inside the transaction that changes the file's rows, so that the two can't cross."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def put(self, content: bytes, sha256: str | None = None) -> str:
        """Safe from a crash of the program. `secure` also makes it safe from a power cut, which is much slower."""
        sha256 = sha256 or sha256_of(content)
        path = self.path(sha256)
        if not path.exists() or path.read_bytes() != content:
            with replacing(path, durable=False) as draft:
                draft.write_bytes(content)
        return sha256

    def secure(self, sha256: str) -> None:
        with self.path(sha256).open("r+b") as file:
            os.fsync(file.fileno())

    def read(self, sha256: str) -> bytes:
        path = self.path(sha256)
        content = path.read_bytes() if path.exists() else b""
        if sha256_of(content) != sha256:
            raise UnreadableError(f"the stored file {path} is missing or damaged")
        return content

    def is_whole(self, sha256: str) -> bool:
        try:
            self.read(sha256)
        except UnreadableError:
            return False
        return True

    def remove(self, sha256: str) -> None:
        self.path(sha256).unlink(missing_ok=True)

    def path(self, sha256: str) -> Path:
        return self._folder.joinpath(sha256[:2], sha256)

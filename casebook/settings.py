"""`inkwatch.toml`, and the default of every setting."""

import tomllib
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError
from pydantic_core import ErrorDetails

from casebook.errors import InkwatchError
from casebook.records import Task

STANDARD_PORTS = {"starttls": 587, "tls": 465, "none": 25}


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


class MailSettings(Section):
    host: str | None = None
    port: int | None = Field(default=None, ge=1, le=65535)
    security: Literal["starttls", "tls", "none"] = "starttls"
    sender: str = Field(default="inkwatch@localhost", pattern=r"^[^\r\n]+@[^\r\n]+$")
    username: str | None = None
    password: SecretStr | None = None


class CrawlSettings(Section):
    delay_seconds: float = Field(default=0.5, ge=0)
    timeout_seconds: float = Field(default=120, gt=0)
    pages: int = Field(default=5_000, ge=1)
    megabytes: float = Field(default=5_000, gt=0)
    minutes: float = Field(default=60, gt=0)
    file_megabytes: float = Field(default=300, gt=0)
    sites_at_once: int = Field(default=8, ge=1)
    chromium: Path | None = None


class CheckSettings(Section):
    likeness: bool = True
    method: Literal["default", "published"] = "default"
    model_folder: Path | None = None

    @property
    def tasks(self) -> list[Task]:
        return list(Task) if self.likeness else [Task.EXACT]


class Settings(Section):
    mail: MailSettings = MailSettings()
    crawl: CrawlSettings = CrawlSettings()
    checks: CheckSettings = CheckSettings()


def load_settings(path: Path) -> Settings:
    try:
        return Settings.model_validate(tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {})
    except UnicodeDecodeError:
        raise InkwatchError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise InkwatchError(f"{path} is not valid TOML: {error}") from None
    except ValidationError as error:
        raise InkwatchError(f"{path}: {'; '.join(map(_problem, error.errors()))}") from None


def _problem(error: ErrorDetails) -> str:
    cause = "no such setting" if error["type"] == "extra_forbidden" else error["msg"]
    return f"{'.'.join(map(str, error['loc']))}: {cause}"

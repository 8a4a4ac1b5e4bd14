"""`inkwatch.toml`, and the default of every setting."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, FilePath, HttpUrl, SecretStr, ValidationError
from pydantic_core import ErrorDetails

from casebook.errors import InkwatchError
from casebook.records import Task
from casebook.settings_file import written_in

MethodName = Literal["default", "published"]
STANDARD_PORTS = {"starttls": 587, "tls": 465, "none": 25}


def _origin(url: str) -> str:
    if not re.fullmatch(r"https?://[^/\s?#@]+/?", url):
        raise ValueError("write it like https://inkwatch.example.com, with no path")
    return url.rstrip("/")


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
    method: MethodName = "default"
    model_folder: Path | None = None
    page_seconds: float = Field(default=600, gt=0)

    @property
    def uses_model(self) -> bool:
        return self.likeness and self.method == "default"

    @property
    def tasks(self) -> list[Task]:
        return list(Task) if self.likeness else [Task.EXACT]


class WebSettings(Section):
    host: str = "127.0.0.1"
    port: int = Field(default=8470, ge=1, le=65535)
    url: Annotated[str, AfterValidator(_origin)] | None = None
    upload_megabytes: float = Field(default=5_000, gt=0)

    def local_url(self, port: int) -> str:
        host = "127.0.0.1" if self.host in ("0.0.0.0", "::") else self.host
        return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class EvidenceSettings(Section):
    time_stamp_url: HttpUrl | None = None


class StorageSettings(Section):
    gigabytes: float = Field(default=50, gt=0)
    spare_gigabytes: float = Field(default=1, ge=0)


class ClusterSettings(Section):
    """All four are needed, since Dask runs whatever it is sent."""

    scheduler: str = Field(pattern=r"^tls://")
    ca_file: FilePath
    certificate_file: FilePath
    key_file: FilePath


class Settings(Section):
    mail: MailSettings = MailSettings()
    crawl: CrawlSettings = CrawlSettings()
    checks: CheckSettings = CheckSettings()
    web: WebSettings = WebSettings()
    evidence: EvidenceSettings = EvidenceSettings()
    storage: StorageSettings = StorageSettings()
    cluster: ClusterSettings | None = None


def load_settings(path: Path) -> Settings:
    try:
        return Settings.model_validate(written_in(path))
    except ValidationError as error:
        raise InkwatchError(f"{path}: {'; '.join(map(_problem, error.errors()))}") from None


def _problem(error: ErrorDetails) -> str:
    cause = "no such setting" if error["type"] == "extra_forbidden" else error["msg"].removeprefix("Value error, ")
    return f"{'.'.join(map(str, error['loc']))}: {cause}"

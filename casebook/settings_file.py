"""`inkwatch.toml` as it is written. Checking it takes pydantic, which is too slow to import for a listing."""

import tomllib
from pathlib import Path
from typing import Any

from casebook.errors import InkwatchError


def written_in(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
    except UnicodeDecodeError:
        raise InkwatchError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except tomllib.TOMLDecodeError as error:
        raise InkwatchError(f"{path} is not valid TOML: {error}") from None

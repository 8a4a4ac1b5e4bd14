"""Finds the backbone's weights: in the folder that the user names, or on the model hub."""

import hashlib
from pathlib import Path

REPOSITORY, REVISION = "facebook/dinov2-small", "ed25f3a31f01632728cabb09d1542f84ab7b0056"
FILE_NAME = "model.safetensors"
WIDTH = 384  # of a token
SHA256 = "ae1e99fcefd534ed978cdeb8326f08030c96e28b7a81ffcbc98a857c84d14be1"


class ModelMissingError(Exception):
    """The message gives the cause and the remedy."""


def model_file(folder: Path | None = None) -> Path:
    """Downloads it once, with a progress bar, into the hub's own cache."""
    file = folder.expanduser() / FILE_NAME if folder else _downloaded()
    try:
        with file.open("rb") as content:
            digest = hashlib.file_digest(content, "sha256").hexdigest()
    except OSError as error:
        raise ModelMissingError(f"the model {file} can't be read ({error.strerror})") from error
    if digest != SHA256:
        raise ModelMissingError(f"{file} is damaged, or is not {REPOSITORY}; delete it and fetch it again")
    return file


def _downloaded() -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache  # slow to import, and a folder needs neither

    if isinstance(cached := try_to_load_from_cache(REPOSITORY, FILE_NAME, revision=REVISION), str):
        return Path(cached)  # the hub is not even asked
    try:
        return Path(hf_hub_download(REPOSITORY, FILE_NAME, revision=REVISION))
    except Exception as error:  # the hub's client raises errors of its own, of its HTTP library and of the system
        raise ModelMissingError(
            f"the model {REPOSITORY} could not be downloaded ({type(error).__name__});"
            f" on a machine without internet, put its {FILE_NAME} in a folder and set `model_folder`"
        ) from error

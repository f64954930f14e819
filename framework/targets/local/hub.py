"""List and download a Hugging Face repository's files, with errors that a user can act on."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import huggingface_hub
from huggingface_hub import constants, errors

from framework.errors import InputError

_OFFLINE_FIX = (
    "Check the network, HTTPS_PROXY, HF_ENDPOINT and HF_HUB_OFFLINE, "
    "or copy the model here and give `local` its path."
)


@dataclass(frozen=True, slots=True)
class Repository:
    name: str
    revision: str  # one commit, so that all files belong together
    files: dict[str, int | None]  # sizes in bytes; some mirrors leave them out


def look_up(name: str) -> Repository:
    with _hub_access(name):
        info = huggingface_hub.HfApi().model_info(name, files_metadata=True, timeout=60)
    files = {each.rfilename: each.size for each in info.siblings or []}
    return Repository(name, info.sha or "main", files)


def size(repository: Repository, files: Iterable[str]) -> int:
    def fetch_size(file: str) -> int:
        url = huggingface_hub.hf_hub_url(repository.name, file, revision=repository.revision)
        return huggingface_hub.get_hf_file_metadata(url, timeout=60).size or 0

    with _hub_access(repository.name):
        return sum(repository.files[file] or fetch_size(file) for file in files)


def download(repository: Repository, files: Iterable[str], folder: Path) -> None:
    """Download the files. Each appears under its name only when it is complete."""
    with _hub_access(repository.name):
        for file in files:
            huggingface_hub.hf_hub_download(
                repository.name, file, revision=repository.revision, local_dir=folder
            )


@contextmanager
def _hub_access(name: str) -> Iterator[None]:
    """Wrap calls to the hub: switch telemetry off, and turn errors into `InputError`."""
    # The constant covers this process's client; the variable covers its native downloader.
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    constants.HF_HUB_DISABLE_TELEMETRY = True
    try:
        yield
    except errors.GatedRepoError as error:
        raise InputError(
            f"{name} is a gated repository.",
            fix="Accept its terms on its Hugging Face page, then set HF_TOKEN.",
        ) from error
    except (errors.RepositoryNotFoundError, errors.HFValidationError) as error:
        raise InputError(
            f"The hub has no public repository '{name}'.",
            fix="Check the spelling. For a private repository, set HF_TOKEN.",
        ) from error
    except Exception as error:  # the client's transport errors change class between its versions
        if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError):
            raise  # a disk problem, which the caller reports
        status = getattr(getattr(error, "response", None), "status_code", None)
        if status in (401, 403, 404):
            raise InputError(
                f"The hub refused {name} (HTTP {status}).",
                fix="Check the spelling, and HF_TOKEN if the repository is private or gated.",
            ) from error
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise InputError(
            f"{name} is not in the cache and could not be downloaded: {cause}", fix=_OFFLINE_FIX
        ) from error

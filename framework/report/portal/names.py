"""Page names that are safe on any file system and in any URL."""

import re
from hashlib import sha256

_PLAIN = re.compile(r"[a-z0-9][a-z0-9.-]{0,59}")
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)")  # reserved on Windows


def slug(name: str) -> str:
    """A plain name stays. Any other gets `_` and a digest, so it cannot meet a plain one."""
    if _PLAIN.fullmatch(name) and not _DEVICE.match(name):
        return name
    readable = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:40] or "page"
    return f"{readable}_{sha256(name.encode('utf-8', 'surrogatepass')).hexdigest()[:12]}"


def task_page(task_id: str) -> str:
    return f"tasks/{slug(task_id)}.html"


def model_page(name: str) -> str:
    return f"models/{slug(name)}.html"

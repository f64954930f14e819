"""Where files that can be fetched or built again are kept."""

import os
from pathlib import Path

from platformdirs import user_cache_dir


def cache_dir() -> Path:
    """The user's cache folder, or GYOMU_BENCH_CACHE. It may not exist yet."""
    chosen = os.environ.get("GYOMU_BENCH_CACHE") or user_cache_dir("gyomu-bench")
    return Path(chosen).expanduser().absolute()

"""How many threads to compute on. One more than there are cores makes llama.cpp crawl."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path


def usable_cores() -> int:
    """Physical cores that this process may use, within any container quota."""
    quota = cpu_quota(Path("/sys/fs/cgroup"), Path("/proc/self/cgroup"))
    cores = _physical_cores()
    return max(1, cores if quota is None else min(cores, int(quota)))


def cpu_quota(root: Path, membership: Path) -> float | None:
    """The tightest cgroup limit, in cores."""
    groups = {root}
    for line in _read(membership).splitlines():
        if line.startswith("0::"):
            own = Path(line.removeprefix("0::").lstrip("/"))
            groups.update(root / each for each in (own, *own.parents))
    limits = [_read(group / "cpu.max").split() for group in groups]
    limits.append([_read(root / "cpu" / f"cpu.cfs_{part}_us") for part in ("quota", "period")])
    quotas = [
        int(limit[0]) / int(limit[1])
        for limit in limits
        if len(limit) == 2 and all(part.isdigit() for part in limit)
    ]
    return min(quotas, default=None)


def _physical_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        cpus = Path("/sys/devices/system/cpu")
        return len(
            {
                _read(cpus / f"cpu{cpu}/topology/thread_siblings_list") or str(cpu)
                for cpu in os.sched_getaffinity(0)
            }
        )
    if sys.platform == "darwin":
        for key in ("hw.perflevel0.physicalcpu", "hw.physicalcpu"):  # performance cores first
            with suppress(OSError, ValueError, subprocess.CalledProcessError):
                return int(
                    subprocess.check_output(["sysctl", "-n", key], stderr=subprocess.DEVNULL)
                )
    logical = os.cpu_count() or 1
    return logical if logical <= 4 else logical // 2  # assume two threads a core


def _read(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8").strip()
    except OSError:
        return ""

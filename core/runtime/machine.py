"""What this process may use of the machine: cores and memory, within a container's limits."""

import ctypes
import platform
from pathlib import Path, PurePosixPath

import loky
import psutil

_HAS_GLIBC = platform.system() == "Linux" and platform.libc_ver()[0] == "glibc"
# M_TRIM_THRESHOLD, M_MMAP_THRESHOLD and M_ARENA_MAX, as in mallopt(3).
_MALLOC_OPTIONS = {-1: 2**23, -3: 2**21, -8: 1}


def cores() -> int:
    """Return how many cores the affinity mask and the CPU quota allow, rounded up."""
    return int(loky.cpu_count())


def memory_bytes(root: Path = Path("/")) -> int:
    """Return the machine's memory, or the lowest limit of this process's cgroups."""
    return min([psutil.virtual_memory().total, *_cgroup_limits(root)])


def _cgroup_limits(root: Path) -> list[int]:
    """Read the limit of the process's group and of each group above it, in version 1 or 2."""
    listing, files = root / "proc/self/cgroup", []
    for line in listing.read_text().splitlines() if listing.exists() else []:
        _, controllers, path = line.split(":", 2)
        if controllers in ("", "memory"):
            name = "memory.limit_in_bytes" if controllers else "memory.max"
            group = PurePosixPath(path.lstrip("/"))
            mount = root / "sys/fs/cgroup" / controllers
            files += [mount / folder / name for folder in (group, *group.parents)]
    texts = [file.read_text().strip() for file in files if file.exists()]
    return [int(text) for text in texts if text.isdecimal()]  # No limit reads `max`.


def keep_heap_small() -> None:
    """Have glibc keep one heap for all threads, and map each large block by itself.

    By default a thread's heap keeps up to 64 MB that it has freed, and a server has many threads.
    """
    if _HAS_GLIBC:
        for option, value in _MALLOC_OPTIONS.items():
            ctypes.CDLL(None).mallopt(option, value)


def return_freed_memory() -> None:
    """Hand the free pages within glibc's heap back to the system."""
    if _HAS_GLIBC:
        ctypes.CDLL(None).malloc_trim(0)

"""Libraries with native code, which can be installed and still fail to load."""

import ctypes
import platform
from importlib import import_module
from typing import Any

from assistant import faults
from assistant.errors import UserError

_M_ARENA_MAX = -8


class LibraryBroken(UserError):
    """Its text names the library, and says how to mend it."""


def import_native(module: str, name: str) -> Any:
    try:
        return import_module(module)
    except (ImportError, OSError) as error:
        faults.record(name, error)
        raise LibraryBroken(f"{name} can't be loaded on this computer. {_remedy(error)}") from None


def import_audio() -> None:
    """The libraries without which there is no sound at all."""
    for module in ("numpy", "soundfile", "soxr"):
        import_native(module, f"The {module} library")


def return_freed_memory() -> None:
    """The GNU C library would keep what the speech models have freed, which is some 50 MB."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def share_one_heap() -> None:
    """The GNU C library would give each new thread a heap of its own, which takes 14 MB more."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _remedy(error: Exception) -> str:
    if "libatomic" in str(error):
        return "Install libatomic, which Debian calls libatomic1."
    if platform.system() == "Windows" and not isinstance(error, ModuleNotFoundError):
        return "Install the Microsoft Visual C++ Redistributable."
    return "Install Sleepover again."

"""On Windows, a job object holds the host and all that it starts.

Labyrinthe alone keeps the job open. However Labyrinthe ends, the job closes and kills them all.
"""

import ctypes
import os
import sys
from collections.abc import Callable
from ctypes import c_size_t, c_uint32, c_uint64, c_void_p

assert sys.platform == "win32"

_EXTENDED_LIMITS = 9
_LIMIT_JOB_MEMORY, _DIE_ON_UNHANDLED_EXCEPTION, _KILL_ON_JOB_CLOSE = 0x200, 0x400, 0x2000
_ASSIGN_PROCESS = 0x1

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenJobObjectW.restype = c_void_p
_kernel.GetCurrentProcess.restype = c_void_p


class _BasicLimits(ctypes.Structure):
    _fields_ = (
        ("times", c_uint64 * 2),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("classes", c_uint32 * 2),
    )


class _ExtendedLimits(ctypes.Structure):
    _fields_ = (
        ("basic", _BasicLimits),
        ("io_counters", c_uint64 * 6),
        ("process_memory", c_size_t),
        ("job_memory", c_size_t),
        ("peaks", c_size_t * 2),
    )


def open_job(megabytes: int) -> tuple[str, Callable[[], object]]:
    """Create a job with a memory limit. Return its name, and a function that closes it."""
    name = f"labyrinthe-{os.urandom(12).hex()}"
    job = c_void_p(_checked(_kernel.CreateJobObjectW(None, name)))
    limits = _ExtendedLimits(job_memory=megabytes << 20)
    limits.basic.flags = _LIMIT_JOB_MEMORY | _DIE_ON_UNHANDLED_EXCEPTION | _KILL_ON_JOB_CLOSE
    size = ctypes.sizeof(limits)
    _checked(_kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size))
    return name, lambda: _kernel.CloseHandle(job)


def join_job(name: str) -> None:
    job = c_void_p(_checked(_kernel.OpenJobObjectW(_ASSIGN_PROCESS, False, name)))
    _checked(_kernel.AssignProcessToJobObject(job, c_void_p(_kernel.GetCurrentProcess())))
    _kernel.CloseHandle(job)


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result

"""On Windows, a job object holds the host and all that it starts.

Labyrinthe alone keeps the job open. However Labyrinthe ends, the job closes and kills them all.
"""

import ctypes
import os
import sys
import threading
from collections.abc import Callable
from ctypes import c_size_t, c_uint32, c_uint64, c_void_p
from time import process_time

from .messages import OUT_OF_MEMORY

assert sys.platform == "win32"

_ROUND_SECONDS = 0.1
_MOST_PROCESSES = 4096
_ACCOUNTING, _PROCESS_LIST, _EXTENDED_LIMITS = 1, 3, 9
_TICKS_A_SECOND = 10**7
_LIMIT_JOB_MEMORY, _DIE_ON_UNHANDLED_EXCEPTION, _KILL_ON_JOB_CLOSE = 0x200, 0x400, 0x2000
_ASSIGN_PROCESS, _QUERY = 0x1, 0x4

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateJobObjectW.restype = _kernel.OpenJobObjectW.restype = c_void_p
_kernel.GetCurrentProcess.restype = c_void_p
_joined_job = ""  # its name: a handle would keep it open after Labyrinthe has ended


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


class _Accounting(ctypes.Structure):
    _fields_ = (
        ("user_time", c_uint64),
        ("kernel_time", c_uint64),
        ("times_this_period", c_uint64 * 2),
        ("counts", c_uint32 * 4),
    )


class _ProcessList(ctypes.Structure):
    _fields_ = (("assigned", c_uint32), ("listed", c_uint32), ("ids", c_size_t * _MOST_PROCESSES))


def open_job(megabytes: int) -> tuple[str, Callable[[], object]]:
    """Make a job, and watch its memory. Return its name, and a function that closes it."""
    name = f"labyrinthe-{os.urandom(12).hex()}"
    job = c_void_p(_checked(_kernel.CreateJobObjectW(None, name)))
    # Windows' own limit counts memory that is untouched, and only makes an allocation fail, which
    # looks like a crash in C. So it is only a backstop, and `_watch` gives the verdict.
    limits = _ExtendedLimits(job_memory=2 * megabytes << 20)
    limits.basic.flags = _LIMIT_JOB_MEMORY | _DIE_ON_UNHANDLED_EXCEPTION | _KILL_ON_JOB_CLOSE
    size = ctypes.sizeof(limits)
    _checked(_kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size))
    closing = threading.Event()
    threading.Thread(target=_watch, args=(job, megabytes << 20, closing), daemon=True).start()
    return name, closing.set


def _watch(job: c_void_p, memory: int, closing: threading.Event) -> None:
    """End the job's processes if they use more than `memory` bytes, as the supervisor does."""
    try:
        while not closing.wait(_ROUND_SECONDS):
            if _memory_in_use(job) > memory:
                _kernel.TerminateJobObject(job, OUT_OF_MEMORY)
    finally:
        _kernel.CloseHandle(job)


def _memory_in_use(job: c_void_p) -> int:
    from .process_tree import memory_of, with_ids  # the host need not wait for psutil

    found = _ProcessList()
    size = ctypes.sizeof(found)
    _kernel.QueryInformationJobObject(job, _PROCESS_LIST, ctypes.byref(found), size, None)
    return memory_of(with_ids(found.ids[: found.listed]))


def join_job(name: str) -> None:
    global _joined_job
    _joined_job = name
    job = c_void_p(_checked(_kernel.OpenJobObjectW(_ASSIGN_PROCESS, False, name)))
    _checked(_kernel.AssignProcessToJobObject(job, c_void_p(_kernel.GetCurrentProcess())))
    _kernel.CloseHandle(job)


def seconds_of_other_processes() -> float:
    """Return the processor time of all else in this process's job, even of what has ended."""
    found = _Accounting()
    size = ctypes.sizeof(found)
    job = c_void_p(_checked(_kernel.OpenJobObjectW(_QUERY, False, _joined_job)))
    try:
        _checked(
            _kernel.QueryInformationJobObject(job, _ACCOUNTING, ctypes.byref(found), size, None)
        )
    finally:
        _kernel.CloseHandle(job)
    return float(found.user_time + found.kernel_time) / _TICKS_A_SECOND - process_time()


def _checked(result: int | None) -> int:
    if not result:
        raise ctypes.WinError(ctypes.get_last_error())
    return result

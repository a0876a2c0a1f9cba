"""Turn a signal into an exception, so that half-written files and child processes are removed."""

import os
import signal
import sys

# How the system asks a process to end.
if sys.platform == "win32":
    ENDING_SIGNALS = (signal.SIGTERM,)
else:
    ENDING_SIGNALS = signal.SIGTERM, signal.SIGHUP

_received: list[int] = []


def stop_on_signals() -> None:
    for number in (signal.SIGINT, *ENDING_SIGNALS):
        if signal.getsignal(number) != signal.SIG_IGN:  # as it is under nohup
            signal.signal(number, _receive)


def stop_if_asked() -> None:
    """Exit if a signal has come. PySide may have dropped the exception that it first raised."""
    if _received:
        raise SystemExit(128 + _received[0])


def _receive(number: int, _: object) -> None:
    if number in _received and number != signal.SIGINT:
        return  # let the tidying finish, unless the user insists
    if number == signal.SIGINT and not _received:
        os.write(2, b"\n")  # after the terminal's ^C
    _received.append(number)
    stop_if_asked()

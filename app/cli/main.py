"""The `labyrinthe` process: its signals and streams, and its errors, each as one line."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress

from app.cli.signal_handling import stop_if_asked, stop_on_signals
from core.errors import LabyrintheError

BAD_INPUT = 2


def _launch_or_dispatch(arguments: list[str]) -> int:
    if arguments in ([], ["window"]):  # the usual launch, which need not wait for a parser
        gc.disable()
        from app.window.launch import launch

        return launch(None, None)
    from app.cli.command_group import dispatch

    return dispatch(arguments)


def run(arguments: list[str]) -> int:
    try:
        return _launch_or_dispatch(arguments)
    except LabyrintheError as error:
        _refuse(str(error))
        return error.exit_status
    except ImportError as error:  # such as a system library that Qt needs
        return _refuse(f"A library is missing: {error}.")
    except MemoryError:
        return _refuse("There is not enough memory for this.")
    except OSError as error:  # such as a full disk behind standard output
        return _refuse(f"Cannot write the result: {error.strerror}.")


def _refuse(message: str) -> int:
    print(f"labyrinthe: {' '.join(message.splitlines())}", file=sys.stderr)
    return BAD_INPUT


def main() -> None:
    # Nothing here multiplies matrices, and starting OpenBLAS's threads slows every launch.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # redirected output is a maze file
        atexit.register(_close_output)
    stop_on_signals()
    try:
        sys.exit(run(sys.argv[1:]))
    except Exception:
        stop_if_asked()
        raise


def _close_output() -> None:
    """Drop what a full disk or a closed pipe refused, or Python would complain on its way out."""
    with suppress(OSError):
        sys.stdout.close()


def window_main() -> None:
    """The launcher that opens no console on Windows."""
    sys.exit(run(["window", *sys.argv[1:]]))

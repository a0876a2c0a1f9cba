"""The `labyrinthe` process: its signals and streams, and its errors, each as one line."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress

from app.window.signals import stop_if_asked, stop_on_signals
from core.errors import LabyrintheError


def _launch_or_dispatch(arguments: list[str]) -> int:
    if arguments in ([], ["window"]):  # the usual launch, which need not wait for a parser
        gc.disable()
        from app.window.launch import launch

        return launch(None, None)
    from app.cli.command_group import dispatch

    return dispatch(arguments)


def run(arguments: list[str]) -> int:
    # Nothing here multiplies matrices, and starting OpenBLAS's threads slows every launch.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        return _launch_or_dispatch(arguments)
    except LabyrintheError as error:
        return _refuse(str(error), error.exit_status)
    except ImportError as error:  # such as a system library that Qt needs
        return _refuse(f"A library is missing: {error}.")
    except MemoryError:
        return _refuse("There is not enough memory for this.")
    except OSError as error:  # such as a full disk behind standard output
        return _refuse(f"Cannot write the result: {error.strerror}.")


def _refuse(message: str, status: int = LabyrintheError.exit_status) -> int:
    print(f"labyrinthe: {' '.join(message.splitlines())}", file=sys.stderr)
    return status


def main() -> None:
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
    arguments = ["window", *sys.argv[1:]]
    if sys.stderr is not None:
        sys.exit(run(arguments))
    # There is no console, so the reason for a failure is collected, and shown in a box.
    errors = sys.stderr = io.StringIO()
    try:
        status = run(arguments)
    except Exception:
        import traceback

        traceback.print_exc()
        status = 1
    if status:
        _show_error_box(errors.getvalue()[-2000:])
    sys.exit(status)


def _show_error_box(message: str) -> None:
    """Show the box of Windows itself, since Qt may be what has failed."""
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, message, "Labyrinthe", error_icon)

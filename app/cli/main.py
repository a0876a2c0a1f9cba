"""The `labyrinthe` command: finds the subcommand, and turns errors into one line."""

import atexit
import io
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module

import click

from app import __version__
from core.errors import LabyrintheError
from core.signals import ENDING_SIGNALS

# The last two are what a shell reports for a command killed by SIGINT and by SIGPIPE.
BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141

# Each is `command` in the module named here, imported only when it is used.
COMMANDS = {
    "window": "window",
    "generate": "generate",
    "solve": "solve",
    "list": "listing",
    "info": "info",
    "compare": "compare",
    "check": "check",
    "study": "study",
    "export": "export",
    "worksheet": "worksheet",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        command: click.Command = import_module(f"app.cli.{COMMANDS[cmd_name]}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] not in (*COMMANDS, "--help", "-h", "--version"):
            args = ["window", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # click would answer 1, which here means an unsolved maze
            return PIPE_CLOSED


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="labyrinthe")
def labyrinthe() -> None:
    """Watch maze algorithms work, step by step.

    With no command, `labyrinthe [FILE] [--algorithm A]` opens the window.
    Exit status: 0 when done, 1 for no path or a program's fault, 2 for bad input.
    """


def run(arguments: list[str]) -> int:
    try:
        status = labyrinthe.main(arguments, "labyrinthe", standalone_mode=False)
    except LabyrintheError as error:
        _refuse(str(error))
        return error.exit_status
    except click.ClickException as error:
        return _refuse(error.format_message())
    except click.Abort:
        return INTERRUPTED
    except ImportError as error:  # such as a system library that Qt needs
        return _refuse(f"A library is missing: {error}.")
    except MemoryError:
        return _refuse("There is not enough memory for this.")
    except OSError as error:  # such as a full disk behind standard output
        return _refuse(f"Cannot write the result: {error.strerror}.")
    return int(status or 0)


def _refuse(message: str) -> int:
    click.echo(f"labyrinthe: {' '.join(message.splitlines())}", err=True)
    return BAD_INPUT


def main() -> None:
    # Nothing here multiplies matrices, and starting OpenBLAS's threads slows every launch.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # redirected output is a maze file
        atexit.register(_close_output)
    for number in ENDING_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as it is under nohup
            signal.signal(number, _end_tidily)
    sys.exit(run(sys.argv[1:]))


def _end_tidily(signal_number: int, _: object) -> None:
    """As an exception, so that half-written files and child processes go too."""
    # Not SIG_IGN, which a child that is starting would inherit, and so never end.
    signal.signal(signal_number, lambda *_: None)
    raise SystemExit(128 + signal_number)


def _close_output() -> None:
    """Drop what a full disk or a closed pipe refused, or Python would complain on its way out."""
    with suppress(OSError):
        sys.stdout.close()


def window_main() -> None:
    """The launcher that opens no console on Windows."""
    sys.exit(run(["window", *sys.argv[1:]]))

"""Finds the subcommand that the arguments name, and runs it."""

import gc
import glob
import sys
from importlib import import_module

import click

from app import __version__
from core.errors import OptionError

PIPE_CLOSED = 141  # what a shell reports for a command killed by SIGPIPE

# Each is `command` in the module of its name, imported only when it is used.
COMMANDS = "window generate solve list info compare check study export worksheet".split()  # noqa: SIM905


class CommandGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        gc.disable()  # importing makes no garbage worth looking for, now or at the exit
        command: click.Command = import_module(f"app.cli.{cmd_name}").command
        gc.freeze()
        gc.enable()
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args[0] not in (*COMMANDS, "--help", "-h", "--version"):
            args = ["window", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # click would answer 1, which here means an unsolved maze
            return PIPE_CLOSED


@click.group(cls=CommandGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="labyrinthe")
def labyrinthe() -> None:
    """Watch maze algorithms work, step by step.

    With no command, `labyrinthe [FILE] [--algorithm A]` opens the window.
    Exit status: 0 when done, 1 for no path or a program's fault, 2 for bad input.
    """


def expand_wildcards(argument: str) -> list[str]:
    """Expand `*` and `?` as a Unix shell would. Brackets are ordinary in a Windows file name."""
    return sorted(glob.glob(argument.replace("[", "[[]"))) or [argument]  # noqa: PTH207


def dispatch(arguments: list[str]) -> int:
    # Windows leaves wildcards to the program. Only `check` takes several files, and click's own
    # expansion would also rewrite a title that holds a $, a % or a ~.
    if sys.platform == "win32" and arguments[0] == "check":
        arguments = [name for argument in arguments for name in expand_wildcards(argument)]
    try:
        return int(labyrinthe.main(arguments, "labyrinthe", standalone_mode=False) or 0)
    except click.ClickException as error:
        raise OptionError("{problem}", problem=error.format_message()) from error

"""Arguments and options that several commands share."""

import errno
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from core.errors import FileError
from core.files import cannot_write, is_same_file
from core.generators import finishing
from core.shapes import MoveRule

PICTURE_SUFFIXES = ".png", ".svg", ".pdf", ".gif", ".jpg", ".jpeg", ".bmp", ".webp"

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*(\d{1,18})\s*(?:[xX×]\s*(\d{1,18})\s*)?", text)):
        raise ValueError(f"'{text}' is not a size such as 30x20.")
    return int(match[1]), int(match[2] or match[1])


def file_to_write(text: str) -> Path:
    if text.endswith(("/", os.sep)):
        raise ValueError(f"'{text}' names a folder. Add the name of a file.")
    return Path(text)


moves_option = click.option(
    "--moves",
    "rule",
    type=click.Choice([each.value for each in MoveRule], case_sensitive=False),
    callback=lambda _context, _option, word: word and MoveRule(word),
    help="4: no diagonals. 8: diagonals with both tiles beside them open. 8-cut: with one open. "
    "[default: 4, or what the maze's file says]",
)
json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
finish_options = together(
    *(
        click.option(
            f"--{each.name}", default=each.default, metavar=each.domain, help=f"{each.help}."
        )
        for each in finishing.OPTIONS
    )
)
best_of_option = click.option(
    "--best-of", type=int, metavar="N", help="Try N seeds, and keep the hardest maze."
)
paper_option = click.option(
    "--paper",
    metavar="a4|letter",
    default="a4",
    callback=lambda _context, _option, word: word.strip().lower(),
    show_default=True,
    help="The paper of a PDF.",
)
wall_options = together(
    click.option(
        "--wall-colour", "--wall-color", metavar="COLOUR", help="Such as navy or #1f6f43."
    ),
    click.option(
        "--wall-thickness", default="medium", metavar="thin|medium|thick", help="Of thin walls."
    ),
)
language_option = click.option(
    "--language", type=click.Choice(["en", "fr"]), default="en", help="Of the words on the page."
)


_algorithm = partial(click.option, "--algorithm", "-a", multiple=True, show_default=True)


def algorithm_option(default: str | None, what: str) -> Decorator:
    help_text = f"{what}, as name[:option=value,...]. See `labyrinthe list`."
    return _algorithm(default=[default] if default else [], callback=_only_one, help=help_text)


def _only_one(context: click.Context, option: click.Parameter, given: list[str]) -> str | None:
    if len(given) > 1:
        raise click.UsageError("Give one algorithm. To run several, see `labyrinthe compare`.")
    return given[0] if given else None


def algorithms_option(*default: str) -> Decorator:
    help_text = "A solver; give the option once for each."
    return _algorithm("algorithms", default=default, help=help_text)


def output_options(what: str, *, required: bool = False) -> Decorator:
    return together(
        click.option(
            "--output", "-o", type=file_to_write, metavar="FILE", required=required, help=what
        ),
        click.option("--force", is_flag=True, help="Replace the file if it exists."),
    )


def check_text_output(output: Path | None, force: bool, source: str = "-") -> Path | None:
    if output and output.suffix.lower() in PICTURE_SUFFIXES:
        raise click.UsageError(
            f"This command writes text, so {output} would not be a picture. "
            "See `labyrinthe export --help`."
        )
    return check_output(output, force, source)


def check_output(output: Path | None, force: bool, source: str = "-") -> Path | None:
    """Refuse before any work is done. Returns None for standard output."""
    if output is None or str(output) == "-":
        return None
    from app.bundled_files import protect_examples

    protect_examples(output)
    if os.path.isdir(output):  # noqa: PTH112 (Path.is_dir can raise)
        raise FileError("Cannot write {name}: it is not an ordinary file.", name=output)
    if source != "-" and is_same_file(output, Path(source)):
        raise click.UsageError(f"{output} is the maze being read. Give the result another name.")
    if os.path.lexists(output) and not force:
        raise FileError("{name} exists. Add --force to replace it.", name=output)
    if not os.path.isdir(output.parent):  # noqa: PTH112
        raise FileError("Cannot write {name}: its folder does not exist.", name=output)
    if not os.access(Path(os.path.realpath(output)).parent, os.W_OK):
        raise cannot_write(output, os.strerror(errno.EACCES))
    return output

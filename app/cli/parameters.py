"""Arguments and options that several commands share."""

import errno
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from app.cli.offscreen import start_qt
from core.catalogue import GENERATORS
from core.errors import FileError
from core.files import cannot_write, is_same_file
from core.generators import finishing
from core.generators.finishing import Finish
from core.runs import Recipe
from core.shapes import SHAPES, MoveRule, Square, has_rings
from core.shapes.masks import ample_size, pencil_size
from core.shapes.outline import FIGURES, Outline, figure
from core.structures.dice import fresh_seed

PICTURE_SUFFIXES = ".png", ".svg", ".pdf", ".gif", ".jpg", ".jpeg", ".bmp", ".webp"

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

RINGS = 12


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
language_option = click.option(
    "--language", type=click.Choice(["en", "fr"]), default="en", help="Of the words on the page."
)
page_options = together(
    click.option(
        "--paper",
        metavar="a4|letter",
        default="a4",
        callback=lambda _context, _option, word: word.strip().lower(),
        show_default=True,
        help="The paper of a PDF.",
    ),
    click.option(
        "--wall-colour", "--wall-color", metavar="COLOUR", help="Such as navy or #1f6f43."
    ),
    click.option(
        "--wall-thickness", default="medium", metavar="thin|medium|thick", help="Of thin walls."
    ),
    language_option,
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


shape_options = together(
    click.option(
        "--shape",
        type=click.Choice(list(SHAPES), case_sensitive=False),
        default=Square.name,
        show_default=True,
        help="The shape of the cells.",
    ),
    click.option(
        "--mask",
        metavar=f"FILE|{'|'.join(FIGURES)}",
        help="Keep the cells under the dark part of a picture, or inside a figure.",
    ),
    click.option("--text", help="Keep the cells that spell this. \\n starts a new line."),
)


def size_help(usual: tuple[int, int]) -> str:
    return (
        "Columns and rows of cells, or the rings of a round maze. "
        f"[default: {usual[0]}x{usual[1]}, {RINGS} rings, or what an outline needs]"
    )


def recipe_options(usual: tuple[int, int], seed_help: str) -> Decorator:
    """Declare the options that `recipe_from` takes."""
    return together(
        algorithm_option("exploration", "The generator"),
        click.option("--seed", type=int, help=f"{seed_help} Random by default."),
        click.option("--size", type=size, metavar="WxH|N", help=size_help(usual)),
        shape_options,
        finish_options,
    )


def recipe_from(
    usual: tuple[int, int],
    *,
    algorithm: str,
    seed: int | None,
    size: tuple[int, int] | None,
    shape: str,
    mask: str | None,
    text: str | None,
    fills_a_page: bool = False,
    **finish: Any,
) -> Recipe:
    """Make a recipe. With `fills_a_page` and no size, a text is wrapped and sized for a pencil."""
    choice = GENERATORS.choose(algorithm)
    outline = outline_from(mask, text)
    if fills_a_page and outline and text and not size:
        from app.widgets.outline_sources import from_text, wrapped

        outline = from_text(wrapped(outline.name))
        size = pencil_size(shape, outline)
    columns, rows = size or default_size(shape, outline, usual)
    seed = fresh_seed() if seed is None else seed
    return Recipe(choice, columns, rows, seed, Finish(**finish), shape, outline)


def default_size(shape: str, outline: Outline | None, usual: tuple[int, int]) -> tuple[int, int]:
    if outline:
        return ample_size(shape, outline)
    return (RINGS, RINGS) if has_rings(shape) else usual


def outline_from(mask: str | None, text: str | None) -> Outline | None:
    if mask is not None and text is not None:
        raise click.UsageError("Give --mask or --text, not both.")
    if mask is not None and mask.lower() in FIGURES:
        return figure(mask.lower())
    if mask is not None:
        from app.widgets.outline_sources import from_picture

        if not Path(mask).suffix and not Path(mask).exists():
            raise click.UsageError(f"'{mask}' is neither a file nor one of {', '.join(FIGURES)}.")
        return from_picture(Path(mask))
    if text is not None:
        from app.widgets.outline_sources import from_text

        start_qt()
        return from_text(text.replace("\\n", "\n"))
    return None

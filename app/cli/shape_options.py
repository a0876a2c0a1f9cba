"""The options that give a new maze its shape, its size and its outline."""

from pathlib import Path
from typing import Any

import click

from app.cli import parameters
from app.cli.offscreen import start_qt
from core.algorithms import Choice
from core.generators.finishing import Finish
from core.runs import Recipe
from core.shapes import SHAPES, Square, has_rings
from core.shapes.masks import ample_size, pencil_size
from core.shapes.outline import FIGURES, Outline, figure
from core.structures.dice import fresh_seed

RINGS = 12

shape_options = parameters.together(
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


def recipe_options(usual: tuple[int, int]) -> parameters.Decorator:
    """Declare the options that `recipe_from` takes."""
    return parameters.together(
        click.option("--size", type=parameters.size, metavar="WxH|N", help=size_help(usual)),
        shape_options,
        parameters.finish_options,
    )


def recipe_from(
    choice: Choice,
    seed: int | None,
    usual: tuple[int, int],
    *,
    size: tuple[int, int] | None,
    shape: str,
    mask: str | None,
    text: str | None,
    fills_a_page: bool = False,
    **finish: Any,
) -> Recipe:
    """Make a recipe. With `fills_a_page` and no size, a text is wrapped and sized for a pencil."""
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

"""A recipe as a table of a lesson's file, and back. Its generator is kept with the algorithms."""

from dataclasses import asdict

from core.algorithms import Choice
from core.catalogue import GENERATORS
from core.generators.finishing import Finish
from core.lessons.toml_table import TomlTable
from core.runs import Recipe
from core.shapes import Square
from core.shapes.outline import Outline


def stand_in() -> Choice:
    """A recipe at rest holds this, which runs on any shape, and never a program."""
    return GENERATORS.choose("exploration")


def recipe_table(recipe: Recipe) -> dict[str, object]:
    usual = asdict(Finish())
    shape = {} if recipe.shape == Square.name else {"shape": recipe.shape}
    return {
        "columns": recipe.columns,
        "rows": recipe.rows,
        "seed": recipe.seed,
        **{key: value for key, value in asdict(recipe.finish).items() if value != usual[key]},
        **shape,
        **({"outline": recipe.outline.to_data()} if recipe.outline else {}),
    }


def read_recipe(table: TomlTable) -> Recipe:
    return Recipe(
        stand_in(),
        table.take("columns", int),
        table.take("rows", int),
        table.take("seed", int),
        Finish(**table.take_like(asdict(Finish()))),
        table.take("shape", str, Square.name),
        Outline.from_data(table.take("outline", dict)) if "outline" in table else None,
    )

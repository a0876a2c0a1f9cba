"""A recipe as a table of a lesson's file, and back."""

from dataclasses import asdict

from core.catalogue import GENERATORS
from core.generators.finishing import Finish
from core.lessons.tables import Table
from core.runs import Recipe


def recipe_table(recipe: Recipe) -> dict[str, object]:
    usual = asdict(Finish())
    return {
        "generator": str(recipe.choice),
        "columns": recipe.columns,
        "rows": recipe.rows,
        "seed": recipe.seed,
        **{key: value for key, value in asdict(recipe.finish).items() if value != usual[key]},
    }


def read_recipe(table: Table) -> Recipe:
    return Recipe(
        GENERATORS.choose(table.take("generator", str)),
        table.take("columns", int),
        table.take("rows", int),
        table.take("seed", int),
        Finish(**table.take_like(asdict(Finish()))),
    )

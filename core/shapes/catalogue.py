"""The shapes that a maze can be generated on, by name."""

from core.errors import OptionError
from core.shapes.hexagonal import Hexagonal
from core.shapes.round import Round
from core.shapes.shape import Shape
from core.shapes.square import Square
from core.shapes.triangular import Triangular
from core.shapes.weave import Weave

SHAPES: dict[str, type[Square | Hexagonal | Triangular | Round | Weave]] = {
    Square.name: Square,
    Hexagonal.name: Hexagonal,
    Triangular.name: Triangular,
    Round.name: Round,
    Weave.name: Weave,
}


def shape_of(name: str, columns: int, rows: int) -> Shape:
    """`shape_of(shape.name, *shape.dimensions)` is that shape again."""
    if name not in SHAPES:
        raise OptionError(
            "There is no shape '{name}'. Valid names: {valid}.", name=name, valid=", ".join(SHAPES)
        )
    return SHAPES[name].of_cells(columns, rows)

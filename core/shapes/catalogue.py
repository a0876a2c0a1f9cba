"""The shapes that a maze can be generated on, by name."""

from core.errors import OptionError
from core.shapes.hexagonal import Hexagonal
from core.shapes.mesh import Lattice
from core.shapes.round import Round
from core.shapes.shape import Shape
from core.shapes.square import Square
from core.shapes.triangular import Triangular
from core.shapes.weave import Weave

_ALL: list[type[Square | Lattice | Round]] = [Square, Hexagonal, Triangular, Round, Weave]
SHAPES = {kind.name: kind for kind in _ALL}


def shape_of(name: str, columns: int, rows: int) -> Shape:
    """Make a shape by name. `shape_of(shape.name, *shape.dimensions)` is that shape again."""
    if name not in SHAPES:
        raise OptionError(
            "There is no shape '{name}'. Valid names: {valid}.", name=name, valid=", ".join(SHAPES)
        )
    return SHAPES[name].of_cells(columns, rows)


def has_rings(name: str) -> bool:
    """Whether the size of the shape of that name is one number, and not columns and rows."""
    return name == Round.name

"""What an algorithm declares beside its code. Menus, forms, the inspector and tests read it."""

from core.algorithms.declaration import Algorithm, Choice, Ground, Guarantee, Insight, Line, Ranking
from core.algorithms.options import Option, Value
from core.algorithms.program_names import names_a_program

__all__ = [
    "Algorithm",
    "Choice",
    "Ground",
    "Guarantee",
    "Insight",
    "Line",
    "Option",
    "Ranking",
    "Value",
    "names_a_program",
]

"""What an algorithm declares beside its code. Menus, forms, the inspector and tests read it."""

from core.algorithms.declaration import (
    Algorithm,
    Choice,
    Line,
    Option,
    Promise,
    Ranking,
    StartingGrid,
    StateView,
    Value,
)
from core.algorithms.program_names import names_a_program

Guarantee = Promise  # the name under which an algorithm written for 3.0.0 imports it

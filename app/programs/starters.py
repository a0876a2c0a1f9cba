"""Short programs that already run, to start from."""

import sys
from pathlib import Path

from app.bundled_files import resource
from app.widgets.translation import language
from core.programs import Role
from core.programs.program import FUNCTIONS, quoted, spelt_in


def starter(role: Role) -> str:
    """In the window's language."""
    return resource(f"starters/{role}.{language()}.txt").read_text(encoding="utf-8")


def spelling_of(role: Role, file: Path) -> str:
    """The starters of commands are in Python too, since that is sure to be there."""
    if role in FUNCTIONS:
        return str(file)
    return spelt_in(file.parent, role, f"{quoted(sys.executable)} {quoted(file.name)}")

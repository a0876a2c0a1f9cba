"""The questions that stand between any work and its loss."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from app.widgets.dialogs import choose
from app.widgets.translation import tr
from core.files import Stamp, stamp_of
from core.text import Text


def ask_to_save(parent: QWidget, name: str) -> bool:
    """Whether the user wants it saved, and not discarded."""
    question = tr("{name} has changes that are not saved. Save them?", name=name)
    return choose(parent, question, Text("Save"), Text("Discard")) == 0


def path_to_rewrite(parent: QWidget, path: Path | None, stamp: Stamp | None) -> Path | None:
    """`path`, unless it has changed since `stamp` and the user would rather have another file."""
    if path is None or stamp_of(path) in (stamp, None):
        return path
    question = tr(
        "{name} has been changed by another program or window since it was opened. "
        "Replacing it would lose those changes.",
        name=path.name,
    )
    return (
        path
        if choose(parent, question, Text("Save Under Another Name…"), Text("Replace"))
        else None
    )

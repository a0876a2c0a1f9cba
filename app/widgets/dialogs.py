"""Messages, questions and progress."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QLayout, QMessageBox, QWidget

from app.bundled_files import protect_examples
from app.widgets.controls import ProgressBar, column, label
from app.widgets.settings import recall, settings
from app.widgets.translation import tr
from app.widgets.worker import Worker
from core.errors import LabyrintheError
from core.files import Stamp, stamp_of
from core.text import Text
from core.work import Job

R = TypeVar("R")

QUIET_MILLISECONDS = 400
_Buttons = QDialogButtonBox.StandardButton
_Mode = QFileDialog.FileMode


class Abandoned(Exception):
    """The user cancelled, so the rest of the command is dropped without a word."""


def message_box(parent: QWidget, text: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(icon, "Labyrinthe", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box


def run_dialog(dialog: QDialog) -> int:
    answer = dialog.exec()
    dialog.deleteLater()
    return answer


def run_or_abandon(dialog: QDialog) -> int:
    """Run a dialog, and return its answer. Raises `Abandoned` if it is cancelled."""
    if not (answer := run_dialog(dialog)):
        raise Abandoned
    return answer


def show_error(parent: QWidget, error: LabyrintheError) -> None:
    run_dialog(message_box(parent, tr(error.text), QMessageBox.Icon.Warning))


def choose(
    parent: QWidget,
    question: str,
    *answers: Text,
    default: int | None = 0,
    otherwise: Text | None = None,
    picture: QImage | None = None,
) -> int:
    """Ask a question, and return the index of the answer. Cancel or Esc raises `Abandoned`."""
    box = message_box(parent, question, QMessageBox.Icon.Question)
    if picture:
        box.setIconPixmap(QPixmap.fromImage(picture))
    buttons = [box.addButton(tr(each), QMessageBox.ButtonRole.ActionRole) for each in answers]
    cancel = box.addButton(tr(otherwise or Text("Cancel")), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(cancel if default is None else buttons[default])
    box.setEscapeButton(cancel)
    run_dialog(box)
    for number, button in enumerate(buttons):
        if box.clickedButton() is button:
            return number
    raise Abandoned


def _dialog(parent: QWidget, title: Text, body: QLayout, buttons: _Buttons) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(tr(title))
    box = QDialogButtonBox(buttons)
    box.accepted.connect(dialog.accept)
    box.rejected.connect(dialog.reject)
    dialog.setLayout(column(body, box, margin=14, spacing=12))
    dialog.setMinimumWidth(340)
    return dialog


def ask(parent: QWidget, title: Text, form: QLayout, accept: Text | None = None) -> None:
    """Show a form until OK, or `accept`. Read its fields at once: they go with the dialog."""
    dialog = _dialog(parent, title, form, _Buttons.Ok | _Buttons.Cancel)
    if accept and (box := dialog.findChild(QDialogButtonBox)):
        box.button(_Buttons.Ok).setText(tr(accept))
    run_or_abandon(dialog)


def _chosen_files(dialog: QFileDialog, mode: QFileDialog.FileMode) -> list[Path]:
    dialog.setFileMode(mode)
    dialog.setDirectory(recall("folder", str, str(Path.home())))
    run_or_abandon(dialog)
    paths = list(map(Path, dialog.selectedFiles()))
    settings().setValue("folder", str(paths[0].parent))
    return paths


def ask_file_to_open(parent: QWidget, title: Text) -> Path:
    return _chosen_files(QFileDialog(parent, tr(title)), _Mode.ExistingFile)[0]


def ask_maze_to_open(parent: QWidget) -> tuple[Path, bool]:
    """Ask for a file, and whether to preview how it is read. Its content decides its format."""
    at_once, previewed = tr("Any file (*)"), tr("Any file, and let me say how to read it (*)")
    dialog = QFileDialog(parent, tr("Open"))
    dialog.setNameFilters([at_once, previewed])
    return _chosen_files(dialog, _Mode.ExistingFile)[0], dialog.selectedNameFilter() == previewed


def ask_files_to_open(parent: QWidget, title: Text) -> list[Path]:
    return _chosen_files(QFileDialog(parent, tr(title)), _Mode.ExistingFiles)


def ask_folder(parent: QWidget, title: Text) -> Path:
    dialog = QFileDialog(parent, tr(title))
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return _chosen_files(dialog, _Mode.Directory)[0]


def ask_file_to_save(parent: QWidget, title: Text, stem: str, suffix: str) -> Path:
    dialog = QFileDialog(parent, tr(title), filter=f"{suffix.upper()} (*.{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The question is ours to ask, once it is known which file would really be replaced.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.selectFile(f"{stem}.{suffix}")
    path = _chosen_files(dialog, _Mode.AnyFile)[0]
    if path.suffix.lower() != f".{suffix}":
        path = path.with_name(f"{path.name}.{suffix}")
    protect_examples(path)
    if os.path.lexists(path):
        question = tr("{name} already exists. Replace it?", name=path.name)
        choose(parent, question, Text("Replace"), default=None)
    return path


def ask_to_save(parent: QWidget, name: str) -> bool:
    """Ask about unsaved changes. True means save them, and False discard them."""
    question = tr("{name} has changes that are not saved. Save them?", name=name)
    return choose(parent, question, Text("Save"), Text("Discard")) == 0


def path_to_rewrite(parent: QWidget, path: Path | None, stamp: Stamp | None) -> Path | None:
    """Return `path`, unless it has changed since `stamp` and the user wants another file."""
    if path is None or stamp_of(path) in (stamp, None):
        return path
    question = tr(
        "{name} has been changed by another program or window since it was opened. "
        "Replacing it would lose those changes.",
        name=path.name,
    )
    answer = choose(parent, question, Text("Save Under Another Name…"), Text("Replace"))
    return None if answer == 0 else path


def wait_for(parent: QWidget, title: Text, job: Job[R]) -> R:
    """Run a job to its end. The window stays alive, and offers Cancel if the job lasts."""
    results: list[R] = []
    errors: list[LabyrintheError] = []
    quiet = QEventLoop(parent)
    worker = Worker(quiet)
    worker.failed.connect(errors.append)
    worker.start(job, results.append)
    worker.busy_changed.connect(quiet.quit)
    try:
        QTimer.singleShot(QUIET_MILLISECONDS, quiet, quiet.quit)
        quiet.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        if worker.busy:
            _show_progress(parent, title, worker)
    finally:
        worker.cancel()
        quiet.deleteLater()
    if results:
        return results.pop()
    raise errors[0] if errors else Abandoned


def _show_progress(parent: QWidget, title: Text, worker: Worker) -> None:
    bar = ProgressBar()
    bar.show_share(0)
    dialog = _dialog(parent, title, column(label(title), bar), _Buttons.Cancel)
    worker.progressed.connect(bar.show_share)
    worker.busy_changed.connect(dialog.accept)
    run_dialog(dialog)


def attempt(parent: QWidget, command: Callable[[], object]) -> bool:
    """Run a command, and show its error if it has one. Returns whether it went through."""
    try:
        command()
    except LabyrintheError as error:
        show_error(parent, error)
    except Abandoned:
        pass
    else:
        return True
    return False

"""Asks what to run: a command with its protocol and its folder, or one function of a file."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from app.widgets.captions import caption
from app.widgets.controls import Chooser, boxed, column, icon_button, label, row
from app.widgets.dialogs import ask
from app.widgets.forms import add_row, form_layout
from app.widgets.settings import recall, settings
from app.widgets.translation import tr
from core.errors import OptionError
from core.school.programs import Program, Role
from core.school.programs.program import spelt_in
from core.text import Text

_PROTOCOLS = {
    Role.RUN.value: Text("It reads the maze and prints a path"),
    Role.MMS.value: Text("It is a micromouse for mms"),
}


def ask_which_function(parent: QWidget, program: Program) -> Program:
    """Let the user choose among a file's several searches, if it has several."""
    if not (functions := program.rival_functions):
        return program
    question = Text("This file has several functions that take a grid. Which one is to run?")
    chooser = Chooser(question, {"": Text("The one that does best on a few small mazes")})
    chooser.addItems(functions)
    ask(parent, Text("Choose a function"), column(label(question, wrap=True), chooser))
    is_chosen = chooser.currentIndex() > 0
    return Program.named(f"{program.spelling}:{chooser.currentText()}") if is_chosen else program


def ask_for_command(parent: QWidget) -> str:
    """Ask for a command, and return the text that `Program.named` takes to run it."""
    command = caption(QLineEdit(recall("command", str, "")), tip=Text("As typed in a terminal"))
    command.setPlaceholderText("a.exe" if sys.platform == "win32" else "./a.out")
    command.setMinimumWidth(24 * command.fontMetrics().height())
    usual = recall("command_folder", str, recall("folder", str, str(Path.home())))
    folder = caption(QLineEdit(usual), tip=Text("The folder that it is run in"))
    protocol = Chooser(Text("How it talks to Labyrinthe"), _PROTOCOLS)
    protocol.choose(recall("command_protocol", str, ""))

    def browse() -> None:
        title = tr("The folder that it is run in")
        if chosen := QFileDialog.getExistingDirectory(folder, title, folder.text()):
            folder.setText(chosen)

    form = form_layout()
    add_row(form, Text("Command"), command)
    browser = icon_button("folder-outline", Text("Choose the folder"), browse)
    add_row(form, Text("Folder"), boxed(row(folder, browser, spacing=2)))
    add_row(form, Text("Protocol"), protocol)
    warning = Text("It runs with all your rights: give only a command that you trust.")
    form.addRow(label(warning, "muted", wrap=True))
    ask(parent, Text("Run a command"), form)

    line, where = command.text().strip(), Path(folder.text().strip()).expanduser().absolute()
    settings().setValue("command", line)
    settings().setValue("command_folder", str(where))
    settings().setValue("command_protocol", protocol.key)
    if not line:
        raise OptionError("There is no command to run.")
    if not where.is_dir():
        raise OptionError("There is no folder {name}.", name=where)
    return spelt_in(where, Role(protocol.key), line)

"""The left of the Code page: the file's buttons, its source, its fault and its output."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QPushButton, QWidget

from app.school.code.source_editor import SourceEditor, code_font
from app.school.code.source_file import SourceFile
from app.widgets import theme
from app.widgets.captions import caption
from app.widgets.controls import OneLine, boxed, button, column, filling, label, resized, row
from app.widgets.palette import mix
from app.widgets.translation import tr
from core.text import Text

# The end of what has been printed so far. Going back in the run shows the rest.
OUTPUT_CHARACTERS, OUTPUT_LINES = 20_000, 4
FAULT_CHARACTERS = 500


class SourcePanel(QWidget):
    def __init__(self, actions: Mapping[str, QAction], programs_menu: QMenu) -> None:
        super().__init__()
        self.editor, self.output = SourceEditor(), QPlainTextEdit()
        self.file = SourceFile(self.editor)
        self.name, self.fault = OneLine(), label(wrap=True)
        self.programs = caption(QPushButton(), Text("Program"), Text("Start or open a program"))
        self.programs.setMenu(programs_menu)
        tip = Text("Save the program, and run it (F5)")
        self.run = button(Text("▶ Run"), tip, actions["solve"].trigger, primary=True)
        self.back = button(
            Text("◂ Marks"), Text("Go back to the marks"), actions["page:marks"].trigger
        )
        for each in self.back, self.programs, self.run:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # typing goes on in the source
        caption(self.output, tip=Text("What the program has printed so far"))
        self.output.setReadOnly(True)
        self.output.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._printed = ""
        self._output_box = boxed(column(label(Text("OUTPUT"), "heading"), self.output, spacing=2))
        heading = row(self.back, self.name, self.programs, self.run, grow=1)
        parts = heading, filling(self.editor, 90), self.fault, self._output_box
        self.setLayout(column(*parts, margin=8, spacing=5))
        self.back.hide()
        self.file.changed.connect(self._show_name)
        self.refresh_look()

    def show_fault(self, fault: Text | None) -> None:
        words = tr(fault) if fault else ""
        self.fault.setText(words[:FAULT_CHARACTERS] + "…" * (len(words) > FAULT_CHARACTERS))
        self.fault.setVisible(bool(words))

    def show_output(self, printed: str | None) -> None:
        """Show what has been printed so far. None hides the box."""
        self._output_box.setVisible(printed is not None)
        printed = (printed or "")[-OUTPUT_CHARACTERS:].removesuffix("\n")
        if printed != self._printed:
            self._printed = printed
            self.output.setPlainText(printed)
            self.output.moveCursor(self.output.textCursor().MoveOperation.End)

    def refresh_look(self) -> None:
        colours = theme.current()
        self.name.setFont(resized(self.font(), 1, bold=True))
        self.output.setFont(code_font())
        self.output.setFixedHeight(OUTPUT_LINES * self.output.fontMetrics().lineSpacing() + 12)
        self.fault.setStyleSheet(
            f"background: {mix(colours.field, colours.path, 0.12).name()}; padding: 5px;"
            f"border-left: 4px solid {colours.path};"
        )
        self._show_name()

    def _show_name(self) -> None:
        name = self.file.name + " •" * self.file.is_modified
        self.name.say(tr("{name} (read only)", name=name) if self.editor.isReadOnly() else name)

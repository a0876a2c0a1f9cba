"""The editor's file: reading it, saving it, and noticing when another program saves it."""

import tokenize
from codecs import BOM_UTF8
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import decode_source
from io import BytesIO
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QRegularExpression, Signal

from app.bundled_files import protect_examples
from app.school.code.source_editor import SourceEditor
from app.widgets.controls import single_shot
from app.widgets.dialogs import ask_file_to_save, ask_to_save, path_to_rewrite
from core.errors import FileError
from core.files import Stamp, replacing, stamp_of
from core.school.programs.host.source_files import is_notebook
from core.school.programs.program import read_source
from core.text import Text

# The name in a line such as `# -*- coding: latin-1 -*-`.
_CODING_NAME = QRegularExpression(r"#.*?coding[:=][ \t]*\K[-\w.]+")
# An editor saves in several moves: empty the file and write it, or write another and rename it.
SETTLING_MILLISECONDS = 25


class SourceFile(QObject):
    changed = Signal()  # its name, or whether it is saved

    def __init__(self, editor: SourceEditor) -> None:
        super().__init__(editor)
        self._editor = editor
        self.path: Path | None = None
        self.stamp: Stamp | None = None
        self._name = ""  # while it has no file
        self._has_bom, self._newline = False, "\n"
        editor.modificationChanged.connect(self.changed)

    @property
    def name(self) -> str:
        return self.path.name if self.path else self._name

    @property
    def is_changed_elsewhere(self) -> bool:
        return self.path is not None and stamp_of(self.path) not in (self.stamp, None)

    @property
    def is_modified(self) -> bool:
        return self._editor.document().isModified()

    def start(self, source: str, stem: str) -> None:
        """Show text to edit, which has no file yet."""
        self.show_only(source, f"{stem}.py")
        self._editor.setReadOnly(False)
        self.changed.emit()

    def show_only(self, source: str, name: str) -> None:
        """Show text that is not to be changed."""
        self.path, self.stamp, self._name = None, None, name
        self._has_bom, self._newline = False, "\n"
        self._editor.setPlainText(source)
        self._editor.setReadOnly(True)
        self.changed.emit()

    def open(self, path: Path) -> None:
        """Read a file. If it is the one already open, Undo brings the earlier text back."""
        stamp, source = stamp_of(path), read_source(path, path.name)
        is_writable = self._note_format(path)
        self._editor.setReadOnly(not is_writable)
        if path != self.path or not is_writable:
            self._editor.setPlainText(source)
        elif source != self._editor.source:
            self._editor.replace_source(source)
        self.path, self.stamp = path, stamp
        self._editor.document().setModified(False)
        self.changed.emit()

    def recover(self, source: str, path: Path | None, stamp: Stamp | None, stem: str) -> None:
        """Show the recovery copy of a file, as changes that are not saved.

        If that file is read only, the copy becomes a new program, which has no file yet.
        """
        self.start(source, stem)
        if path and self._note_format(path):
            self.path, self.stamp = path, stamp
        self._editor.document().setModified(True)

    def follow_disk(self) -> None:
        """Take in what another editor has saved, unless that would lose what was typed here."""
        if self.path and self.is_changed_elsewhere and not self.is_modified:
            self.open(self.path)

    def settle_unsaved_work(self) -> None:
        """Ask whether to save any changes. Raises `Abandoned` if the user cancels."""
        if self.is_modified and ask_to_save(self._editor, self.name):
            self.save()

    def save(self) -> Path:
        """Write any changes, and return the file. One that was changed elsewhere asks first."""
        self.follow_disk()
        if self.path and not self.is_modified and self.path.exists():
            return self.path
        path = path_to_rewrite(self._editor, self.path, self.stamp)
        return self._write(path) if path and not self._editor.isReadOnly() else self.save_as()

    def save_as(self) -> Path:
        path = ask_file_to_save(self._editor, Text("Save the program"), Path(self.name).stem, "py")
        return self._write(path.absolute())

    def _write(self, path: Path) -> Path:
        protect_examples(path)
        try:
            content = self._encoded().replace(b"\n", self._newline.encode())
        except UnicodeEncodeError as error:  # half of a surrogate pair, which is no character
            problem = Text(
                "{name} is written in {encoding}, which has no “{character}”.",
                name=path.name,
                encoding=error.encoding,
                character=error.object[error.start],
            )
            raise FileError(problem) from error
        with replacing(path) as draft:
            draft.write_bytes(content)
        self.path, self.stamp = path, stamp_of(path)
        self._editor.setReadOnly(False)
        self._editor.document().setModified(False)
        self.changed.emit()
        return path

    def _encoded(self) -> bytes:
        """Encode the source as its coding line says, or else change that line to say UTF-8."""
        source = self._editor.source
        try:
            encoding, _ = tokenize.detect_encoding(BytesIO(source.encode()).readline)
        except SyntaxError:  # Python knows no such encoding, and will say so when it runs
            encoding = "utf-8"
        if not encoding.startswith("utf-8"):
            with suppress(UnicodeError, LookupError, SyntaxError):
                if decode_source(content := source.encode(encoding)) == source:
                    return content
            self._editor.document().find(_CODING_NAME).insertText("utf-8")
        return BOM_UTF8 * self._has_bom + self._editor.source.encode()

    def _note_format(self, path: Path) -> bool:
        """Keep the file's byte order mark and line ends. Return False if saving would damage it."""
        self._has_bom, self._newline = False, "\n"
        if is_notebook(path.name):
            return False
        try:
            with suppress(FileNotFoundError), tokenize.open(path) as file:
                file.read()
                self._has_bom = file.encoding == "utf-8-sig"
                self._newline = "\r\n" if file.newlines == "\r\n" else "\n"
        except (OSError, SyntaxError, UnicodeError, LookupError):
            return False
        return True


class SaveWatcher(QObject):
    saved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stamps: dict[Path, Stamp | None] = {}
        self._watcher = QFileSystemWatcher(self)
        self._settling = single_shot(self, SETTLING_MILLISECONDS, self._compare_stamps)
        self._watcher.fileChanged.connect(self._compare_soon)
        self._watcher.directoryChanged.connect(self._compare_soon)

    def watch(self, files: Sequence[Path]) -> None:
        """Report any later change to these files, in place of those watched so far."""
        self._stamps = {each.resolve(): stamp_of(each) for each in files}
        self._renew()

    def _compare_soon(self) -> None:
        """Start the wait once, so that changes to other files cannot keep putting it off."""
        if not self._settling.isActive():
            self._settling.start()

    def _renew(self) -> None:
        """Watch the files anew, with their folders: Qt drops a file that has been replaced."""
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)
        wanted = {each for file in self._stamps for each in (file, file.parent) if each.exists()}
        if wanted:
            self._watcher.addPaths(list(map(str, wanted)))

    def _compare_stamps(self) -> None:
        self._renew()
        stamps = {each: stamp_of(each) for each in self._stamps}
        is_saved = any(stamp and stamp != self._stamps[each] for each, stamp in stamps.items())
        self._stamps = stamps
        if is_saved:
            self.saved.emit()

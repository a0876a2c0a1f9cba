import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from app.programs.source_editor import SourceEditor
from app.programs.source_file import SourceFile
from core.errors import FileError

KEYS = {"\n": Qt.Key.Key_Return, "\t": Qt.Key.Key_Tab, "\b": Qt.Key.Key_Backspace}


@pytest.fixture
def editor(qtbot):
    editor = SourceEditor()
    qtbot.addWidget(editor)
    return editor


def type_in(editor, text):
    for character in text:
        QTest.keyClick(editor, KEYS.get(character, character))


@pytest.mark.parametrize(
    ("before", "typed", "after"),
    [
        ("", "if a:  # why\nb\nc", "if a:  # why\n    b\n    c"),
        ("", "# note:\nb", "# note:\nb"),
        ("", "def f():\nif a:\nreturn\nb", "def f():\n    if a:\n        return\n    b"),
        ("", "\treturn f(a)\nb", "    return f(a)\nb"),
        ("", "\treturn f(a,\nb", "    return f(a,\n    b"),
        ("", "\t\t\bab\tc", "    ab  c"),
        ("def f():\n\tif a:", "\nb", "def f():\n\tif a:\n\t\tb"),
    ],
)
def test_typing_keeps_python_indented(editor, before, typed, after):
    editor.insertPlainText(before)
    type_in(editor, typed)
    assert editor.source == after


def test_selected_lines_shift_together_and_are_undone_together(editor):
    editor.setPlainText("a\n  b\n")
    editor.selectAll()
    type_in(editor, "\t")
    assert editor.source == "    a\n      b\n"
    for _ in range(2):
        QTest.keyClick(editor, Qt.Key.Key_Backtab)
    assert editor.source == "a\nb\n"
    editor.undo()
    assert editor.source == "a\n  b\n"


def test_a_string_of_several_lines_is_coloured_to_its_end(editor):
    editor.setPlainText("'a'\n'''a\nif\n'''\nif")
    blocks = [editor.document().findBlockByNumber(line) for line in (0, 2, 4)]
    ranges = [each.layout().formats()[0] for each in blocks]
    string, inside, keyword = (each.format.foreground() for each in ranges)
    assert string == inside != keyword


@pytest.mark.parametrize(
    "content",
    [
        "a = 'é\N{NO-BREAK SPACE}!'\r\n".encode("utf-8-sig"),
        "# coding: latin-1\na = 'é'\n".encode("latin-1"),
    ],
)
def test_saving_changes_only_what_was_typed(editor, tmp_path, content):
    path, file = tmp_path / "mine.py", SourceFile(editor)
    path.write_bytes(content)
    file.open(path)
    editor.moveCursor(QTextCursor.MoveOperation.End)
    type_in(editor, "b")
    file.save()
    assert path.read_bytes() == content + b"b"


def test_a_character_that_the_file_cannot_hold_is_named_and_nothing_is_lost(editor, tmp_path):
    path, file = tmp_path / "mine.py", SourceFile(editor)
    path.write_bytes(b"# coding: latin-1\n")
    file.open(path)
    editor.insertPlainText("→")
    with pytest.raises(FileError, match="→"):
        file.save()
    assert file.is_modified and path.read_bytes() == b"# coding: latin-1\n"


@pytest.mark.parametrize(("name", "content"), [("a.ipynb", b'{"cells": []}'), ("a.py", b"# \xe9")])
def test_a_file_that_saving_would_damage_is_read_only(editor, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    SourceFile(editor).open(tmp_path / name)
    assert editor.isReadOnly()

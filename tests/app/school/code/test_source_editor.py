import runpy

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from app.school.code.source_editor import SourceEditor
from app.school.code.source_file import SourceFile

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


@pytest.mark.parametrize(
    "heading",
    ["", "# coding: latin-1\n", "#!/bin/python\n# 🙂 -*- coding: cp1252 -*-\n", "# coding=sjis\n"],
)
@pytest.mark.parametrize("typed", ["e", "é", "→", "¥"])
@pytest.mark.parametrize("before", [b"# coding: latin-1\r\n# \xe9\r\n", b"\xef\xbb\xbf\r\n"])
def test_python_reads_what_was_typed_whatever_the_coding_line(
    editor, tmp_path, before, heading, typed
):
    path, file = tmp_path / "mine.py", SourceFile(editor)
    path.write_bytes(before)
    file.open(path)
    body = f"# decoding: ascii\nsign = '{typed}'\n"
    editor.replace_source(f"{heading}\n\n{body}")
    editor.moveCursor(QTextCursor.MoveOperation.End)
    file.save()
    assert runpy.run_path(str(path))["sign"] == typed
    saved = editor.source
    assert saved.endswith(body) and editor.textCursor().atEnd() and not file.is_modified
    assert path.read_bytes().count(b"\r\n") == saved.count("\n")
    file.start("", "other")
    file.open(path)
    assert editor.source == saved


@pytest.mark.parametrize(("name", "content"), [("a.ipynb", b'{"cells": []}'), ("a.py", b"# \xe9")])
def test_a_file_that_saving_would_damage_is_read_only(editor, tmp_path, name, content):
    path, file = tmp_path / name, SourceFile(editor)
    path.write_bytes(content)
    file.open(path)
    shown = editor.source
    type_in(editor, "b\n\t")
    editor.replace_source("pass")
    file.save()
    assert editor.source == shown and path.read_bytes() == content


def test_lines_are_commented_out_at_their_indent_and_come_back(editor):
    source = "    if a:\n\n        b  # '😀'\n    # c\n"
    editor.setPlainText(source)
    editor.selectAll()
    editor.toggle_comment()
    assert editor.source == "    # if a:\n\n    #     b  # '😀'\n    # # c\n"
    editor.toggle_comment()
    assert editor.source == source
    editor.undo()
    editor.undo()
    assert editor.source == source


def test_finding_goes_round_and_never_edits(editor):
    editor.setPlainText("tas\nb\nTas\n")
    bar, lines = editor.find_bar, []
    bar.enter()
    type_in(bar.field, "tas")
    for find in bar.find_next, bar.find_next, bar.find_previous, lambda: type_in(bar.field, "\n"):
        find()
        lines.append(editor.textCursor().blockNumber())
    assert lines == [2, 0, 2, 0]
    type_in(bar.field, "x")
    assert bar.message.text() == "Not found"
    QTest.keyClick(bar.field, Qt.Key.Key_Escape)
    assert bar.isHidden() and editor.source == "tas\nb\nTas\n"


def test_the_size_of_the_text_is_remembered(editor, qtbot):
    usual = editor.font().pointSizeF()
    for key in "+=+-":
        QTest.keyClick(editor, key, Qt.KeyboardModifier.ControlModifier)
    qtbot.addWidget(later := SourceEditor())
    assert later.font().pointSizeF() == pytest.approx(usual + 2)
    QTest.keyClick(editor, "0", Qt.KeyboardModifier.ControlModifier)
    assert (editor.font().pointSizeF(), editor.source) == (usual, "")

"""Moves and terrain through edits, undo and our PNG."""

import numpy as np
from PIL import Image
from PySide6.QtCore import QObject

from app.pages.editor.document import Document, MazeOrigin
from core.formats import read_file
from core.formats.pictures.embedded_maze import maze_chunk
from core.maze import FLOOR, WALL
from tests.core.oracle import drawn

MAZE = drawn("D  S").with_rule("8").with_costs(np.array([1, 7, 9, 3]))


def test_undo_and_redo_keep_costs_and_moves(qapp):
    parent = QObject()
    document = Document(parent)
    document.load(MAZE, MazeOrigin())
    for changes in {1: WALL}, {1: FLOOR, 2: WALL}:
        document.draw(changes)
    document.end_stroke()
    edited = document.maze
    assert edited.terrain[1] == 1
    document.replace(drawn("DS"))
    for expected in edited, MAZE:
        document.history.undo()
        assert document.maze == document.drawn == expected
    document.history.redo()
    assert document.maze == edited


def test_our_png_carries_them(tmp_path):
    image = Image.new("RGB", (40, 10), "white")
    image.save(tmp_path / "maze.png", pnginfo=maze_chunk(MAZE, image))
    assert read_file(tmp_path / "maze.png").maze == MAZE

"""JSON is read as its one matrix, or refused for what it lacks."""

import json
from io import BytesIO

import numpy as np
import pytest

from core.errors import LabyrintheError
from core.formats import Answers, Question, read_stream, read_text
from tests.core.formats.oracle import maze_of, sample, wall_is

SHAPES = {
    "bare": lambda rows: rows,
    "booleans": lambda rows: [list(map(bool, row)) for row in rows],
    "floats": lambda rows: [list(map(float, row)) for row in rows],
    "characters": lambda rows: [[" #"[cell] for cell in row] for row in rows],
    "strings": lambda rows: {
        "tags": ["easy", "tiny"],
        "rows": ["".join(".#"[c] for c in r) for r in rows],
    },
    "with ends": lambda rows: {"start": [3, 5], "end": {"x": 1, "y": 2}, "maze": rows},
    "with a path": lambda rows: {"grid": rows, "path": [[0, 0], [0, 1], [1, 1]], "seed": None},
    "nested": lambda rows: {"levels": [{"name": "é", "data": {"width": 3, "tiles": rows}}]},
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("indent", [None, 0, 2])
def test_the_matrix_is_read_whatever_surrounds_it(shape, indent):
    random = np.random.default_rng(len(shape))
    for encoding in ("utf-8", "utf-8-sig", "utf-16") * 5:
        walls = random.integers(0, 2, (random.integers(1, 9), random.integers(3, 9)))
        walls[0, 0] = 1
        content = json.dumps(SHAPES[shape](walls.tolist()), indent=indent).encode(encoding)
        reading = read_stream(BytesIO(content), "file", answers=wall_is(1))
        assert np.array_equal(reading.maze.grid[::-1] == 0, walls), content
        assert not reading.rewritable


@pytest.mark.parametrize("indent", [None, 1])
def test_the_limits_on_lines_do_not_apply(indent):
    walls = np.random.default_rng(1).integers(0, 2, (500, 500))
    content = json.dumps({"maze": walls.tolist()}, indent=indent).encode()
    reading = read_stream(BytesIO(content), "file", answers=wall_is(1))
    assert np.array_equal(reading.maze.grid[::-1] == 0, walls)


def test_gaps_are_the_ends_unless_the_file_names_its_own():
    maze = maze_of(sample("gaps.txt"))
    rows = (maze.grid[::-1] == 0).astype(int).tolist()
    assert maze_of(json.dumps({"name": "a", "maze": rows})) == maze
    reading = read_text(json.dumps({"start": [1, 1], "maze": rows}))
    assert reading.maze.start is None and 'not "start"' in str(reading.notes[0])


@pytest.mark.parametrize("form", ["```json\n{}\n```\n", "// Level 1\r\n{}\r\n"])
def test_a_comment_or_a_code_fence_makes_no_difference(form):
    text = '{"start": [3, 5], "maze": [[1,1,1], [1,0,1], [1,1,1]]}'
    assert maze_of(form.format(text)) == maze_of(text)


def test_strings_may_draw_thin_walls():
    rows = ["+--+--+", "|S   G|", "+--+--+"]
    assert maze_of(json.dumps(rows)) == maze_of("\n".join(rows))


def test_costs_are_asked_about_and_infinity_is_a_wall():
    text = '{"costs": [[1, 20, 3], [9, Infinity, 1]]}'
    with pytest.raises(Question) as question:
        read_text(text)
    assert question.value.suggestion() == Answers(costs=True)
    maze = maze_of(text, answers=Answers(costs=True))
    assert list(maze.terrain[3:]) == [1, 20, 3] and list(maze.tiles[:3]) == [1, 0, 1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[1,1,1],[1,0],[1,1,1]]", "Row 2 of the matrix has a length of 2, and the first has 3"),
        ('{"a": [[1,0,1]], "b": [[0,0,1]]}', '2 matrices: "a", "b"'),
        ("[[[1,0,1]], [[0,0,1]]]", "2 matrices"),
        ('{"size": 3, "walls": [[0,1],[2,2]]}', 'pairs in "walls"'),
        ("[[0,1],[1,2],[2,3],[3,7],[7,8]]", "list of edges"),
        ('{"width": 2, "cells": [0,1,1,0]}', "no matrix"),
        ('[{"x": 0, "y": 0}, {"x": 1, "y": 0}]', "no matrix"),
        ('{"a": [[1,0,1]]}\n{"a": [[0,0,1]]}', "The JSON is damaged"),
        ('{"cells": [{"source": ["def solve(maze):", "    return path"]}]}', "no matrix"),
        ("[]", "no matrix"),
        ("[[], []]", "no matrix"),
        ('[[{"top": true}, {"top": false}]]', "Row 1 of the matrix, column 1: A tile must be"),
        ("[[1,1,1],[1,null,1]]", "Row 2 of the matrix, column 2: A tile must be"),
        ("[[1,1,1],[1,1,2.5]]", "Row 2 of the matrix, column 3: “2.5”.*whole numbers"),
        ('[["wall","path","wall"]]', "“wall” is more than one tile"),
        ('["#D#","#D#"]', "Row 2 of the matrix, column 2: This is a second start"),
        ('{"maze":\n [[1,1,1],[1,0', "Line 2, column 15: The JSON is damaged"),
        pytest.param("[" * 200_000, "nested too deeply", id="deep"),
    ],
)
def test_other_json_is_refused_for_what_it_lacks(text, cause):
    with pytest.raises(LabyrintheError, match=cause):
        read_text(text)

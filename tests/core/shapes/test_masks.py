"""Outlines: which cells they keep, their bridges, their ends, and their data."""

import json
from itertools import combinations, product

import networkx as nx
import numpy as np
import pytest

from core.counting import by_cells
from core.errors import FormatError, OptionError, SizeError
from core.formats import read_text, write_maze
from core.generators.blank_maze import BlankMaze
from core.maze import Maze
from core.runs import generate
from core.shapes import SHAPES, shape_of
from core.shapes.masks import TooSmallError, ample_size, cells_under, size_for
from core.shapes.outline import FIGURES, Outline, figure
from tests.core import oracle
from tests.core.shapes import geometry
from tests.core.shapes.geometry import PARTS, outline_of

OUTLINES = [PARTS, outline_of("###", "# #", "###"), *map(figure, FIGURES)]


def open_graph(shape):
    maze = Maze(shape, bytes([1]) * shape.size)
    return oracle.graph_of(maze) if shape.name == "square" else geometry.graph_of(maze)


def test_a_picture_of_one_pixel_a_cell_is_followed_exactly():
    rows = "  ###  ", " ## ## ", " #   # ", " ####  "
    maze = by_cells(generate("prim", 7, 4, 1, outline=outline_of(*rows)))
    kept = maze.grid[-2::-2, 1::2] > 0
    assert tuple("".join(" #"[each] for each in row.tolist()) for row in kept) == rows


@pytest.mark.parametrize("name", SHAPES)
def test_parts_are_joined_by_the_shortest_bridges_and_holes_stay(name):
    shape = shape_of(name, *size_for(name, PARTS, 3))
    graph, blank = open_graph(shape), BlankMaze.of(shape, PARTS)
    under, kept = (
        set(np.flatnonzero(each).tolist()) for each in (cells_under(shape, PARTS), blank.kept)
    )
    parts = list(nx.connected_components(graph.subgraph(under)))
    gaps = nx.Graph()
    for first, second in combinations(range(len(parts)), 2):
        moves = nx.multi_source_dijkstra_path_length(graph, parts[first])
        gaps.add_edge(first, second, weight=min(moves[cell] for cell in parts[second]) - 1)
    assert len(parts) >= 4 and under <= kept and nx.is_connected(graph.subgraph(kept))
    assert len(kept - under) <= nx.minimum_spanning_tree(gaps).size("weight")

    rim = set(np.flatnonzero(shape.rim_of(shape.cell_mask())).tolist())
    blanks = list(nx.connected_components(graph.subgraph(graph.nodes - kept)))
    outside = set().union(*(blank for blank in blanks if blank & rim))
    assert sum(len(blank) for blank in blanks if not blank & rim) > len(under) / 4
    assert all(end in rim or outside & set(graph[end]) for end in blank.ends)


@pytest.mark.parametrize("name, outline", [*product(SHAPES, OUTLINES)])
def test_the_size_that_is_advised_is_enough_and_the_ends_are_far_apart(name, outline):
    least = size_for(name, outline)
    with pytest.raises(TooSmallError, match=f"needs {least[0]} "):
        BlankMaze.of(
            shape_of(name, *(max(1 + (name != "round"), each // 2 - 1) for each in least)), outline
        )
    for size in least, ample_size(name, outline):
        blank = BlankMaze.of(shape_of(name, *size), outline)
        points = np.column_stack(blank.shape.centres(np.flatnonzero(blank.kept)))
        widest = np.hypot(*(points[:, None] - points).T).max()
        assert blank.shape.lengths_from(blank.ends[0], np.array(blank.ends))[1] > 0.8 * widest


@pytest.mark.parametrize("name", SHAPES)
def test_a_hole_neither_closes_nor_leaks_at_the_smallest_sizes(name):
    outline = outline_of("#######", "# #   #", "###   #", "#######")
    for fineness in 1, 1.1, 1.2, 1.3, 1.5:
        columns, rows = size_for(name, outline, fineness)
        shape = shape_of(name, columns, rows)
        graph, kept = open_graph(shape), BlankMaze.of(shape, outline).kept
        rim = shape.rim_of(shape.cell_mask())
        blanks = nx.connected_components(graph.subgraph(cell for cell in graph if not kept[cell]))
        assert sum(not rim[list(blank)].any() for blank in blanks) >= 2


def test_a_square_maze_with_an_outline_is_a_file_of_the_course_and_reads_back_as_cells():
    maze = generate("wilson", 20, 14, 1, outline=PARTS)
    text = write_maze(maze)
    assert text.startswith("41\n29\n#####") and read_text(text).maze == maze
    assert nx.is_tree(oracle.graph_of(by_cells(read_text(text).maze)))


@pytest.mark.parametrize("outline", OUTLINES)
def test_an_outline_is_plain_data(outline):
    assert Outline.from_data(json.loads(json.dumps(outline.to_data()))) == outline


@pytest.mark.parametrize(
    "damage",
    [
        {"pixels": "AAAA"},
        {"pixels": "é"},
        {"width": 9},
        {"height": 10**9},
        {"picture": 3},
        {"width": "8"},
    ],
)
def test_damaged_data_is_refused(damage):
    with pytest.raises(FormatError, match="damaged"):
        Outline.from_data(PARTS.to_data() | damage)


def test_an_empty_outline_and_too_many_cells_are_refused():
    with pytest.raises(OptionError, match="empty"):
        outline_of("   ")
    with pytest.raises(SizeError, match="1000000"):
        generate("prim", 1001, 1000, 1, outline=PARTS)

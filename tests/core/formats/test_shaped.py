"""The file of hexagonal, triangular and round mazes."""

from itertools import product

import pytest

from core.errors import FormatError, SizeError
from core.formats import read_file, read_text, write_maze, write_solution
from core.runs import generate, solve
from tests.core.oracle import CASES
from tests.core.shapes.geometry import MESHES, PARTS, random_maze

HONEYCOMB = (CASES / "shapes" / "hexagonal.txt").read_text()


@pytest.mark.parametrize("shape, outline", [*product(MESHES, [None, PARTS])])
def test_a_maze_reads_back_equal(shape, outline):
    for seed in range(6 if outline else 24):
        maze = random_maze(shape, outline, seed)
        reading = read_text(write_maze(maze))
        assert reading.maze == maze and reading.rewritable and not reading.notes


@pytest.mark.parametrize(
    "shape, path",
    [
        ("hexagonal", "0,2 0,1 1,1 2,2 3,1 4,1 4,0 5,0"),
        ("triangular", "0,2 1,2 2,2 3,2 4,2 4,1 5,1 5,0 6,0 7,0 8,0"),
        ("round", "3,0 2,0 2,1 1,0 0,0"),
    ],
)
def test_the_samples_keep_their_meaning(shape, path):
    file = CASES / "shapes" / f"{shape}.txt"
    maze = read_file(file).maze
    assert ["{},{}".format(*maze.position(cell)) for cell in solve(maze).path] == path.split()
    assert write_maze(maze) == file.read_text()


@pytest.mark.parametrize("shape", MESHES)
def test_a_solution_lists_its_places_and_opens_as_its_maze(shape):
    maze = generate("exploration", 9, 9, 1, shape=shape)
    path = solve(maze).path
    reading = read_text(write_solution(maze, path, "plus"))
    assert (reading.maze, reading.path.tolist()) == (maze, path.tolist())
    assert not reading.rewritable


@pytest.mark.parametrize(
    "changed",
    [
        HONEYCOMB.replace("\n", "\r\n"),
        HONEYCOMB.replace("\n", "\r"),
        HONEYCOMB.replace("\n", "  \n\n"),
        HONEYCOMB.replace("\n", "\n    "),
        HONEYCOMB.replace(" ", "\xa0"),
        HONEYCOMB.replace("size 6x3", "Size: 6 × 3"),
        HONEYCOMB.upper(),
        HONEYCOMB.lower(),
        HONEYCOMB.strip(),
        "\ufeff" + HONEYCOMB,
        "For Friday\n\n" + HONEYCOMB,
    ],
)
def test_a_file_as_people_save_it_is_the_same_maze(changed):
    assert read_text(changed).maze == read_text(HONEYCOMB).maze


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("maze 1", "maze 4", "later"),
        ("hexagonal", "octagonal", "Line 1: .*triangular"),
        ("6x3", "6x4", "8 lines, and this size needs 10"),
        ("6x3", "5x3", "Line 5, column 17: .*too long"),
        ("/D \\", "/Dx\\", "Line 7, column 3: “x”"),
        ("/D \\", "/é \\", "Line 7, column 2: “é”"),
        ("/D \\", " D \\", "Line 7, column 1: .*wall"),
        ("/S \\", "/D \\", "Line 10, column 17: .*second start"),
        ("\\__/  \\__/  \\__/\n", "\\__/  \\__/  \\__/\n(0, 2) (9, 9)\n", "Line 13.*outside"),
        ("\\__/  \\__/  \\__/\n", "\\__/  \\__/  \\__/\n(0, 2) north\n", "Line 13.*list of places"),
    ],
)
def test_a_damaged_file_is_refused_with_its_line(old, new, cause):
    with pytest.raises(FormatError, match=cause):
        read_text(HONEYCOMB.replace(old, new))


def test_a_size_past_the_limit_is_refused_from_the_header():
    with pytest.raises(SizeError):
        read_text(HONEYCOMB.replace("6x3", "4000x4000"))


@pytest.mark.parametrize(
    "remark", ["For Friday", "(second group)\nPath: find it!", "Costs 3 euros"]
)
def test_a_remark_below_is_left_out_and_never_saved_over(remark):
    maze = read_text(HONEYCOMB).maze
    for text in HONEYCOMB, write_solution(maze, solve(maze).path, "plus"):
        reading = read_text(f"{text}\n{remark}\n")
        assert (reading.maze, reading.rewritable) == (maze, False)

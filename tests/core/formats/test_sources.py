"""Files and streams: encodings, limits, and content that is no maze."""

import io
import itertools
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import FileError, FormatError, LabyrintheError, SizeError
from core.formats import read_file, read_stream, write_maze
from core.maze import Maze
from tests.core.formats.oracle import CASES, maze_of, sample

SAMPLES = [
    *(path.read_bytes() for path in sorted(CASES.iterdir())),
    *(path.read_bytes() for path in sorted((CASES.parent / "imports").iterdir())),
    b"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
    b"0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n",
]


class Pipe(io.RawIOBase):
    """Cannot seek, gives one piece at a time, and counts what was taken."""

    def __init__(self, pieces):
        self.pieces = iter(pieces)
        self.pending = b""
        self.taken = 0

    def read(self, size):
        self.pending = self.pending or next(self.pieces, b"")
        piece, self.pending = self.pending[:size], self.pending[size:]
        self.taken += len(piece)
        return piece


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_byte_order_marks(encoding):
    content = ("\ufeff" + sample("blocks.txt")).encode(encoding)
    assert read_stream(io.BytesIO(content), "input").maze == maze_of(sample("native.txt"))


@pytest.mark.parametrize("name", ["native.txt", "drawn.png"])
def test_content_decides_and_a_stream_need_not_seek(name):
    pipe = Pipe(bytes([byte]) for byte in (CASES / name).read_bytes())
    assert read_stream(pipe, "maze.csv").maze == read_file(CASES / name).maze


def test_a_file_may_be_named_by_a_string():
    assert read_file(str(CASES / "native.txt")).maze == maze_of(sample("native.txt"))


def test_a_file_of_many_chunks():
    maze = Maze.blank(1500, 1200)
    assert read_stream(Pipe([write_maze(maze).encode()]), "input").maze == maze


@pytest.mark.parametrize(
    ("opening", "endless"),
    [
        (b"", b"#"),
        (b"###\n", b"# "),
        (b"", b"\n"),
        (b"", b"#\n"),
        (b"9000\n9000\n", b"#" * 9000 + b"\n"),
        (b"", b"#" * 9000 + b"\n"),
        (b"", b"0 " * 9000 + b"\n"),
        (b"", b"+-" * 5000 + b"+\n" + b"| " * 5000 + b"|\n"),
    ],
    ids=range(8),
)
def test_input_past_a_limit_is_refused_from_its_first_megabyte(opening, endless):
    piece = endless * (100_000 // len(endless))
    pipe = Pipe(itertools.chain([opening + piece], itertools.repeat(piece)))
    with pytest.raises(SizeError, match=r"^input: .*limit"):
        read_stream(pipe, "input")
    assert pipe.taken <= 1 << 20


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b" \r\n\r\n", "empty"),
        (b"%PDF-1.7\n", "PDF"),
        (bytes(range(256)), "neither text nor"),
        (b"II*\0\x08\0\0\0", "neither text nor"),
        ((CASES / "drawn.png").read_bytes()[:200], "damaged"),
        (sample("blocks.txt").encode("cp437"), "UTF-8"),
    ],
    ids=range(7),
)
def test_what_is_no_maze_is_refused(content, message):
    with pytest.raises(FormatError, match=f"^input: .*{message}"):
        read_stream(io.BytesIO(content), "input")


@pytest.mark.parametrize("endless", [b"Once upon a time\n", b"<svg>\n", b"import os\n"])
def test_a_long_text_that_is_no_maze_is_refused_from_its_first_megabyte(endless):
    pipe = Pipe(itertools.repeat(endless * 1000))
    with pytest.raises(FormatError, match="This is"):
        read_stream(pipe, "input")
    assert pipe.taken <= 1 << 20


def test_a_missing_file_and_a_folder(tmp_path):
    for path in tmp_path / "missing.txt", tmp_path:
        with pytest.raises(FileError) as caught:
            read_file(path)
        assert str(caught.value).startswith(f"{path}: ")


@settings(derandomize=True, deadline=None, max_examples=1000)
@given(
    st.sampled_from(SAMPLES),
    st.lists(
        st.tuples(
            st.integers(0, 300),
            st.sampled_from([0, 1, 2, 14, 300]),
            st.binary(max_size=2) | st.text("\n\t #+-|.,;019DS█", max_size=4).map(str.encode),
        ),
        max_size=4,
    ),
)
def test_a_mutated_file_gives_a_maze_or_our_own_error(content, edits):
    for at, length, replacement in edits:
        content = content[:at] + replacement + content[at + length :]
    try:
        maze = read_stream(io.BytesIO(content), "input").maze
    except LabyrintheError as error:
        assert str(error).startswith("input: ")
    else:
        assert maze_of(write_maze(maze)) == maze


def test_reading_text_does_not_import_pillow():
    script = "import sys, core.formats as f; f.read_text('#DS#'); print('PIL' in sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", script], cwd=CASES.parents[2])
    assert output.strip() == b"False"

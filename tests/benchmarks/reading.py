"""Opening a large file, against the least that numpy or Pillow must do to get the same tiles."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from core.formats import read_file, write_maze
from core.runs import generate
from tests.benchmarks.report import Row
from tests.benchmarks.timing import best_of

ROUNDS = 7


def by_numpy(path):
    """Trusts the file: no encodings, no other layouts, no checks."""
    width, height, rows = path.read_bytes().split(b"\n", 2)
    codes = np.zeros(256, np.uint8)
    codes[list(b"# DS^~=")] = range(7)
    return codes[np.frombuffer(rows, np.uint8).reshape(int(height), int(width) + 1)[::-1, :-1]]


def by_pillow(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("L"))[::-1] > 127


def rows() -> Iterator[Row]:
    maze = generate("binary-tree", 2000, 2000, seed=1)
    with TemporaryDirectory() as folder:
        text, image = Path(folder) / "maze.txt", Path(folder) / "maze.png"
        text.write_text(write_maze(maze), newline="\n")
        Image.fromarray((maze.grid[::-1] != 0) * np.uint8(255)).save(image)
        for kind, path, peer, read in (
            ("text file", text, "numpy", by_numpy),
            ("image", image, "Pillow", by_pillow),
        ):
            ours, theirs = best_of(ROUNDS, [partial(read_file, path), partial(read, path)])
            assert np.array_equal(ours.result.maze.grid, theirs.result)
            work = f"open a 4001 x 4001 {kind}, against {peer}"
            yield Row(work, ours.seconds / theirs.seconds, "x time", at_most=2)

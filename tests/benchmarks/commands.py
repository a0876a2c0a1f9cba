"""The `labyrinthe` command as a whole process: its memory, and its time to start."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks.report import Row
from tests.benchmarks.timing import best_of

LABYRINTHE = str(Path(sys.executable).with_name("labyrinthe"))
SMALL_MAZE = str(Path(__file__).parents[2] / "mazes" / "lab1.txt")
TILES = 4001**2

# A child's peak starts at its parent's size, so a small process in between does the measuring.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)
"""
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def rows() -> Iterator[Row]:
    yield from _start_up()
    with TemporaryDirectory() as folder:
        file = str(Path(folder) / "maze.txt")
        peak, _ = _peak_bytes("generate", "--size", "2000x2000", "--seed", "1", "-o", file)
        yield Row("generate, 4001 x 4001 tiles", peak / TILES, "bytes a tile", at_most=40)
        peak, printed = _peak_bytes("solve", file)
        yield Row("solve, 4001 x 4001 tiles", peak / TILES, "bytes a tile", at_most=40)
        peak, as_json = _peak_bytes("solve", file, "--json")
        yield Row("solve --json, 4001 x 4001 tiles", peak / TILES, "bytes a tile", at_most=40)
        assert printed.count(b"+") + 1 == json.loads(as_json)["moves"]


def _start_up() -> Iterator[Row]:
    # Bytecode is cached, as it is once installed.
    plain = {name: each for name, each in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    # The command gives itself one BLAS thread, which shortens numpy's start, so numpy gets it too.
    one_thread = plain | {"OPENBLAS_NUM_THREADS": "1"}
    run = partial(subprocess.run, check=True, capture_output=True)
    jobs = [
        partial(run, [LABYRINTHE, "solve", SMALL_MAZE], env=plain),
        partial(run, [sys.executable, "-c", "import numpy"], env=one_thread),
    ]
    ours, numpy = best_of(25, jobs, perf_counter)
    work = 'solve on a small maze, against python -c "import numpy"'
    yield Row(work, ours.seconds / numpy.seconds, "x time", at_most=2)


def _peak_bytes(*arguments):
    command = [sys.executable, "-c", MEASURE, LABYRINTHE, *arguments]
    done = subprocess.run(command, check=True, capture_output=True)
    return int(done.stderr.split()[-1]) * RSS_UNIT, done.stdout

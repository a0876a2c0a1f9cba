"""Exit status 2, one line that names the cause, and nothing lost."""

import os
import shlex
import sys
from pathlib import Path

import pytest

from app import bundled_files

MAZE = "5\n3\n#####\n#D S#\n#####\n"

CAUSES = {
    "generate --size 1x1": "two cells",
    "generate --size 0x9": "two cells",
    "generate --size 4096x2": "8192",
    "generate --size 999999999999x999999999999": "8192",
    "generate --size big": "30x20",
    "generate --seed -1": "seed",
    "generate --seed x": "--seed",
    "generate --braid nan": "braid",
    "generate --size 2x2 --exits 4": "3 exits at most",
    "generate -a scatter:density=1 --size 9 --exits 70 -o maze.txt --force": "exits at most",
    "generate -a astar": "exploration, prim",
    "generate -a exploration:pick=first": "last|random",
    "generate --colour": "--colour",
    "generate -o maze.txt": "--force",
    "generate -o missing/new.txt": "folder",
    "generate -o .": "not an ordinary file",
    f"generate -o {'x' * 300}": "Cannot write" if sys.platform == "win32" else "too long",
    "solve": "FILE",
    "solve missing.txt": "missing.txt",
    "solve 'two\nlines.txt'": "lines.txt",
    "solve .": "directory",
    "solve -": "empty",
    "solve maze.txt -a 'a\nb'": "astar, dijkstra",
    "solve maze.txt --start 9,9": "outside",
    "solve maze.txt --start 0,0": "wall",
    "solve maze.txt --start 3,1": "both",
    "solve maze.txt --exit here": "3,5",
    "solve maze.txt --style bold": "unicode",
    "solve maze.txt --wall 2": "--wall",
    "solve maze.txt -o maze.txt": "the maze being read",
    "info missing.txt": "missing.txt",
    "compare maze.txt -a astar -a prim": "astar, dijkstra",
    "list everything": "everything",
    "study --seeds 0": "a seed",
    "study --seeds 200000": "limit",
    "study -s prim": "astar, dijkstra",
    "study --size 1x1": "two cells",
    "study -o maze.txt": "--force",
    "study -g scatter:density=1 --size 9 --exits 70 --seeds 1 -o new.csv": "exits at most",
}


@pytest.mark.parametrize("command", CAUSES, ids=lambda command: command[:50])
def test_a_wrong_command(labyrinthe, command):
    Path("maze.txt").write_text(MAZE)
    status, out, err = labyrinthe(*shlex.split(command))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("labyrinthe: ")
    assert CAUSES[command] in err
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"maze.txt": MAZE}


def test_force_replaces_a_file(labyrinthe):
    Path("maze.txt").write_text(MAZE)
    assert labyrinthe("generate", "--size", "3x2", "-o", "maze.txt", "--force").status == 0
    assert Path("maze.txt").read_text().startswith("7\n5\n")


def test_a_folder_that_cannot_be_written_is_refused_before_the_work(labyrinthe, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions do not stop root
    answer = labyrinthe("generate", "--size", "1x1", "-o", "maze.txt")
    assert answer == (2, "", "labyrinthe: Cannot write maze.txt: Permission denied.\n")


@pytest.mark.parametrize("name", ["example.txt", "link.txt"])
@pytest.mark.parametrize("command", [["generate"], ["solve", "example.txt"], ["study"]])
def test_an_example_is_never_overwritten(labyrinthe, monkeypatch, symlink, command, name):
    example = Path("example.txt").absolute()
    example.write_text(MAZE)
    if name == "link.txt":
        symlink(Path(name), example)
    entry = next(iter(bundled_files.examples().values()))
    monkeypatch.setattr(bundled_files, "examples", lambda: {example: entry})
    status, _, err = labyrinthe(*command, "-o", name, "--force")
    assert (status, example.read_text()) == (2, MAZE)
    assert "is an example" in err

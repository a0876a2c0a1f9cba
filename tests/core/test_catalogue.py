import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from core.algorithms import Promise
from core.catalogue import GENERATORS, SOLVERS
from core.errors import OptionError
from tests.core.oracle import spellings


@pytest.mark.parametrize("shelf", [GENERATORS, SOLVERS], ids=["generators", "solvers"])
def test_a_choice_is_spelt_in_a_way_that_reads_back(shelf):
    assert tuple(algorithm.name for algorithm in shelf) == shelf.names
    for algorithm in shelf:
        assert str(shelf.choose(algorithm.name)) == algorithm.name
        for choice in map(shelf.choose, spellings(algorithm)):
            assert shelf.choose(str(choice)) == choice


def test_spelling_forgives_case_spaces_and_order():
    choice = GENERATORS.choose(" Exploration : N = 5, pick=last-n, consult=when-stuck,")
    assert str(choice) == "exploration:pick=last-n,n=5"


def test_a_weight_gives_up_the_guarantee_and_an_estimate_does_not():
    assert SOLVERS.choose("astar:estimate=euclidean").guarantee is Promise.CHEAPEST
    assert SOLVERS.choose("astar:weight=2").guarantee is Promise.SOME


@pytest.mark.parametrize(
    ("spelling", "valid"),
    [
        ("", "astar, dijkstra"),
        ("prim", "astar, dijkstra"),
        ("pledge:foot=left", "hand, heading"),
        ("pledge:hand", r"right\|left"),
        ("pledge:hand={0}", r"right\|left"),
        ("dijkstra:hand=left", "takes no options"),
        ("astar:weight=nan", r"1\.\.10"),
        ("astar:weight=0.5", r"1\.\.10"),
        ("random-mouse:limit=1.5", r"1\.\.20000000"),
    ],
)
def test_a_wrong_spelling_gets_the_valid_ones(spelling, valid):
    with pytest.raises(OptionError, match=valid):
        SOLVERS.choose(spelling)


def test_the_rest_of_core_runs_with_the_school_deleted(tmp_path):
    source = Path(__file__).parents[2] / "core"
    shutil.copytree(source, tmp_path / "core", ignore=shutil.ignore_patterns("school"))
    script = """
import importlib, pkgutil, core
from core.runs import generate, solve
for module in pkgutil.walk_packages(core.__path__, "core."):
    importlib.import_module(module.name)
print(core.__file__, solve(generate("prim", 2, 1, seed=1), "course-astar").cost)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed == f"{tmp_path / 'core' / '__init__.py'} 2\n"

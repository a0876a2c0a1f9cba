"""The plain sentence beside Python's own words for an error."""

import pytest

from tests.core.school.programs.kit import outcome_of, words, written

RUNNING = {
    "lenght": "Nothing has this name",
    "n = n + 1": "so it is its own",
    "[1][1]": "an item that is not there",
    "[].pop()": "an item that is not there",
    "{}[1]": "a key that is not",
    "set().remove(1)": "a key that is not",
    "print()[0]": "is None",
    "x, y = print()": "is None",
    "print().append(1)": "is None",
    "1 % 0": "divides by zero",
    "[1][2 / 2]": "whole number",
    "range(1 / 1)": "whole number",
    "x, y = 1, 2, 3": "differ in number",
    "x, y = 1": "needs a pair",
    "[].push(1)": "before the dot",
    "solve(maze)": "Too many calls",
    # No sentence of ours would be true of these.
    "raise KeyError(1)": None,
    "raise IndexError('out of range')": None,
    "set().pop()": None,
    "0 ** -1": None,
    "[1]['a']": None,
    "int('a')": None,
}
COMPILING = {
    "if 1:\nx = 1": "further to the right",
    "x = 1\n  y = 2": "the same spaces",
    "if 1:\n    x = 1\n  y = 2": "the same spaces",
    "if 1\n  x = 1": "needs a colon",
    "x = (1,\ny = 2": "never closed.",
    "x = (1]": "does not match:",
    "x = 1)": "does not match:",
    "if x = 1: pass": "write ==",
    "x = 1 +": None,
}


def assert_explained(reason, sentence):
    if sentence:
        assert sentence in words(reason).split(" — ")[-1]
    else:
        assert " — " not in words(reason)


@pytest.mark.parametrize(("line", "sentence"), RUNNING.items())
def test_an_exception_is_explained(tmp_path, line, sentence):
    file = written(tmp_path, f"def solve(maze):\n    maze.start\n    {line}")
    reason = outcome_of(file).reason
    assert "Error" in str(reason)
    assert_explained(reason, sentence)


@pytest.mark.parametrize(("source", "sentence"), COMPILING.items())
def test_a_syntax_error_is_explained(tmp_path, source, sentence):
    assert_explained(outcome_of(written(tmp_path, source)).reason, sentence)

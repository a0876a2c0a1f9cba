import doctest
from pathlib import Path

import pytest

from core.catalogue import GENERATORS, SOLVERS

DOCS = Path(__file__).parents[2] / "docs"


class AnySpace(doctest.OutputChecker):
    def check_output(self, want, got, optionflags):
        return super().check_output(want, got.replace("\N{NO-BREAK SPACE}", " "), optionflags)


def test_the_library_examples_print_what_they_show():
    page = (DOCS / "library.md").read_text(encoding="utf-8")
    examples = doctest.DocTestParser().get_doctest(page, {}, "library.md", None, 0)
    failed, attempted = doctest.DocTestRunner(AnySpace(), verbose=False).run(examples)
    assert attempted and not failed


@pytest.mark.parametrize("algorithm", [*GENERATORS, *SOLVERS], ids=lambda each: each.name)
def test_every_algorithm_and_option_is_described(algorithm):
    page = (DOCS / "algorithms.md").read_text(encoding="utf-8")
    assert f"| `{algorithm.name}` |" in page
    for option in algorithm.options:
        assert f"`{option.name}" in page
        assert all(word in page for word in option.choices)

"""Assignments as teachers write their own: with classes, variables and star imports."""

import pytest

from core.school.checking import check_all, listing_of, read_assignment
from core.school.programs.source_analysis import without_demonstrations
from core.work import finish

STACK = """class Stack:
    def __init__(self):
        self.items = []
    def push(self, item):
        self.items.append(item)
    def pop(self):
        return self.items.pop()
"""
BACKWARDS = """def backwards(items):
    stack = Stack()
    for item in items:
        stack.push(item)
    return [stack.pop() for _ in items]
"""
LOAD = "def load():\n    return [1, 2, 3]\n"
NUMBERS = "NUMBERS = load()\n"
SOLUTION = LOAD + NUMBERS + STACK + BACKWARDS
SKELETON = (
    LOAD.replace(":\n", ':\n    """It is given."""\n')
    + NUMBERS
    + "class Stack:\n    pass\ndef backwards(items):\n    pass\n"
)
TESTS = """import random
{imports}
FIRST = {prefix}load()
def stack_of(items):
    stack = {prefix}Stack()
    for item in items:
        stack.push(item)
    return stack
def test_1():
    assert stack_of(FIRST).pop() == 3
def test_2():
    assert {prefix}backwards({prefix}NUMBERS) == [3, 2, 1]
    assert all(each < 2 for each in {prefix}backwards([random.random()]))
"""
IMPORTS = {
    "import work as student": "student.",
    "from work import *": "",
    "from work import NUMBERS, Stack, backwards, load": "",
}


def marked(folder, hand_ins, imports="import work as student", solution=SOLUTION):
    """Mark some sources, and give each one's finding by its name."""
    files = {
        "set/statement.md": "## 1. Stack\n## 2. Backwards\n",
        "set/work.skeleton.py": SKELETON,
        "set/work.py": solution,
        "set/test_work.py": TESTS.format(imports=imports, prefix=IMPORTS[imports]),
    }
    return marked_with(folder, files, hand_ins)


def marked_with(folder, files, hand_ins):
    files = files | {f"class/{name}.py": source for name, source in hand_ins.items()}
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        if text:
            (folder / name).write_text(text)
    entries = listing_of([str(folder / "class")]).entries
    findings = finish(check_all(entries, read_assignment(folder / "set")))
    return {each.name.removesuffix(".py"): each for each in findings}


def passed(findings):
    return {
        name: "".join(each.case.name for each in finding.results if each.is_passed)
        for name, finding in findings.items()
    }


@pytest.mark.parametrize("imports", IMPORTS)
def test_an_exercise_is_earned_by_its_own_work_and_by_nothing_else(tmp_path, imports):
    work = {
        "right": (SOLUTION, "12"),
        "nothing": ("print('I do not know')", ""),
        "skeleton": (SKELETON, ""),
        "no_class": (LOAD + NUMBERS + BACKWARDS, "2"),
        "wrong_method": (SOLUTION.replace("items.pop()", "items.pop(0)"), "2"),
        "no_colon": (SOLUTION.replace("pop(self):", "pop(self)"), "2"),
        "no_function": (LOAD + NUMBERS + STACK, "1"),
        "given_part_deleted": (STACK + BACKWARDS, "12"),
        "hides_names": (f"from random import *\nall = []\n{SOLUTION}", "12"),
    }
    findings = marked(tmp_path, {name: source for name, (source, _) in work.items()}, imports)
    assert passed(findings) == {name: earned for name, (_, earned) in work.items()}
    assert "SyntaxError on line 9" in str(findings["no_colon"].sentence)
    assert str(findings["skeleton"].sentence) == "It is not written yet."
    assert str(findings["wrong_method"].sentence).split("\n")[-2:] == ["Expected: 3", "Got: 1"]


def test_with_no_solution_a_given_variable_is_kept_and_a_missing_function_is_named(tmp_path):
    imports = "from work import NUMBERS, Stack, backwards, load"
    findings = marked(tmp_path, {"right": SOLUTION, "cut": STACK + BACKWARDS}, imports, "")
    assert passed(findings) == {"right": "12", "cut": ""}
    assert str(findings["cut"].sentence) == "The file does not define load."


@pytest.mark.parametrize(
    "top_level",
    [
        "ONE = one()",
        "FIRST = one()\nONE = FIRST + 0",
        "ONES = []\nONES.append(one())\nONE = ONES[0]",
        "ONES = {}\nfor key in 'a':\n    ONES[key] = one()\nONE = ONES['a']",
    ],
)
def test_a_variable_that_a_method_needs_is_no_demonstration(tmp_path, top_level):
    source = f"def one(): return 1\n{top_level}\n{SOLUTION}".replace(
        "items.pop()", "items.pop(-ONE)"
    )
    assert passed(marked(tmp_path, {"mine": f"{source}while one(): pass"})) == {"mine": "12"}


@pytest.mark.parametrize(
    "demonstration", ["total = f()", "while f(): time.sleep(1)", "print(f())", "shown.append(f())"]
)
def test_a_demonstration_is_dropped_whatever_names_it_shares_with_a_function(demonstration):
    functions = "def f():\n    total = size = time.time()\n    return total\ndef g(): return size\n"
    source = f"import time\n{demonstration}\n{functions}"
    assert without_demonstrations(source) == source.replace(demonstration, "")


def test_hundreds_of_elif_are_marked_like_any_other_code(tmp_path):
    table = "def table(n):\n    if n == 0: return 0\n" + "    elif n == 1: return 1\n" * 250
    assert passed(marked(tmp_path, {"long": SOLUTION + table})) == {"long": "12"}


def test_a_failure_with_no_call_shows_the_line_of_the_test(tmp_path):
    finding = marked(tmp_path, {"mine": SOLUTION.replace("pop()\n", "pop(0)\n")})["mine"]
    assert str(finding.sentence).startswith("Test: assert stack_of(FIRST).pop() == 3\n")


def test_a_slip_that_only_a_later_exercise_meets_gets_a_remark(tmp_path):
    slip = SOLUTION.replace("items.pop()", "items[-1]")
    findings = marked(tmp_path, {"slip": slip, "right": SOLUTION})
    assert passed(findings) == {"slip": "12", "right": "12"} and not findings["right"].remarks
    assert str(findings["slip"].remarks[0]).split("\n")[:2] == [
        "A mistake in another exercise escaped its tests, and shows in exercise 2.",
        "Call: backwards([1, 2, 3])",
    ]


# For each of two exercises: its statement, its part of the skeleton, its answer and its test.
# Then what the skeleton gives.
F = "Write f.", "def f(): pass", "def f(): return 1", "work.f() == 1"
BUILDS = {
    "through a given function": (
        F,
        ("Write g.", "def g(): pass", "def g(): return 2", "work.both() == 3"),
        "def both(): return f() + g()",
    ),
    "a constant behind a given function": (
        F,
        ("Mend it.", "TWO = 3", "TWO = 2", "work.two() == 2"),
        "def two(): return TWO",
    ),
    "a decorated function": (
        (*F[:2], "from functools import cache\n@cache\ndef f(): return 1", F[3]),
        ("Write g.", "def g(): pass", "def g(): return f() + 1", "work.g() == 2"),
        "",
    ),
    "a subclass": (
        ("Write A.", "class A: a = 0", "class A: a = 1", "work.A.a == 1"),
        ("Write B.", "class B(A): b = 0", "class B(A): b = 2", "work.B.a + work.B.b == 3"),
        "",
    ),
    "a value that is computed": (
        F,
        ("Set TWO.", "TWO = None", "TWO = f() + 1", "work.TWO == 2"),
        "",
    ),
}


def files_of(exercises, given=""):
    statements, stubs, answers, tests = zip(*exercises, strict=True)
    return {
        "set/statement.md": "".join(f"## {n}. A\n{text}\n" for n, text in enumerate(statements, 1)),
        "set/work.skeleton.py": "\n".join([*stubs, given]),
        "set/work.py": "\n".join([*answers, given]),
        "set/test_work.py": "import work\n"
        + "".join(f"def test_{n}(): assert {test}\n" for n, test in enumerate(tests, 1)),
    }


@pytest.mark.parametrize("build", BUILDS)
def test_each_answer_earns_its_own_exercise_however_the_two_are_tied(tmp_path, build):
    first, second, given = BUILDS[build]
    hand_ins = {
        "only ": f"{first[1]}\n{second[1]}\n{given}",
        "only 1": f"{first[2]}\n{second[1]}\n{given}",
        "only 2": f"{first[1]}\n{second[2]}\n{given}",
        "only 12": f"{first[2]}\n{second[2]}\n{given}",
    }
    findings = marked_with(tmp_path, files_of([first, second], given), hand_ins | {"empty": "#"})
    assert passed(findings) == {name: name[5:] for name in [*hand_ins, "empty"]}


def test_an_exercise_that_improves_an_earlier_function_is_not_lent_it(tmp_path):
    exercises = [
        ("Write f.", "def f(n): pass", "def f(n): return abs(n)", "work.f(1) == 1"),
        ("Write g.", "def g(n): pass", "def g(n): return 2 * f(n)", "work.g(1) == 2"),
        ("Improve f for negative numbers.", "", "", "work.g(-1) == 2"),
    ]
    hand_ins = {"mine": "def f(n): return n\ndef g(n): return 2 * f(n)"}
    assert passed(marked_with(tmp_path, files_of(exercises), hand_ins)) == {"mine": "12"}

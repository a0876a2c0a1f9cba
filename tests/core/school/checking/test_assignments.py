"""An assignment is marked exercise by exercise, and one slip costs one exercise."""

import csv
import io
import json
import random
import runpy
import shutil
import subprocess
import sys
import zipfile

import pytest

from core.errors import FileError
from core.school.checking import (
    check_all,
    check_limits,
    exercises,
    listing_of,
    read_assignment,
    running_tests,
    save_marks,
    to_csv,
)
from core.school.checking.assignment import BrokenAssignmentError
from core.school.checking.sheets import sheet
from core.work import finish
from tests.core.oracle import CASES, expected

SHIPPED = CASES.parents[1] / "resources" / "assignments"
COURSE = read_assignment(SHIPPED / "course")
FULL = (CASES / "course" / "labyrinthe.py").read_text(encoding="utf-8")
TESTED = [each.name for each in COURSE.exercises if each.tests]


def marked(what, assignment=COURSE):
    entries = listing_of([str(what)], supplied=assignment.supplied).entries
    return finish(check_all(entries, assignment))


def mark(folder, source, assignment=COURSE):
    (folder / "mine.py").write_text(source, encoding="utf-8")
    return marked(folder / "mine.py", assignment)[0]


def failed(finding):
    return [name for name, passed in finding.to_json()["exercises"].items() if passed is False]


def result(finding, name):
    return next(each for each in finding.results if each.case.name == name)


def changed(*pairs):
    source = FULL
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


@pytest.mark.parametrize("row", expected("course"), ids=lambda row: row["slip"])
def test_each_slip_of_the_table_fails_its_exercise_and_no_other(tmp_path, row):
    finding = mark(tmp_path, changed(row["replace"] or "", row["by"] or ""))
    assert failed(finding) == (row["fails"] or "").split()
    lost = sum(result(finding, each).points for each in failed(finding))
    assert finding.score == pytest.approx(1 - lost / 18)
    assert [finding.to_json()["exercises"][each] for each in ("5", "10")] == [None, None]


OTHER_SLIPS = {
    "1": ("T=Tableau(20)", "T=Tableau(10)"),
    "2": ("poids(T[(i-1)//2])<poids(T[i])", "T[(i-1)//2]<T[i]"),
    "3": ("return 2*i+2<len(T)", "return 2*i+2<=len(T)"),
    "4": ("        T.echange(i,f)\n        i=f", "        pass"),
    "6": ("return x+y*largeur", "return x+y*hauteur"),
    "7": ('-1,-1,-1):\n        print("".join("█', '):\n        print("".join("█'),
    "8": ("return (x,y)\n\n# Exercice 9", "return (y,x)\n\n# Exercice 9"),
    "9": ("S.append((x,y))", "return [(x,y)]"),
    "12": ("n//N**3)", "n/N**3)"),
    "14": ("abs(x1-x2)+abs(y1-y2)", "abs(x1-x2+y1-y2)"),
    "15": ("return min(distance", "return max(distance"),
    "16": (" and visite[i]==-1", ""),
    "17": ("a,b,c+1,cout", "a,b,0,cout"),
    "18": ("if (x,y) in solution", "if (y,x) in solution"),
}


def test_several_slips_cost_their_own_exercises_even_one_that_never_ends(tmp_path, monkeypatch):
    monkeypatch.setattr(running_tests, "_rehearsals", {})
    monkeypatch.setattr(running_tests, "_TIMES_THE_SOLUTION", 0)
    monkeypatch.setattr(running_tests, "_LEAST_SECONDS", 0.6)
    names = list(OTHER_SLIPS)
    random.Random(1).shuffle(names)
    for group in names[:5], names[5:10], names[10:]:
        finding = mark(tmp_path, changed(*(each for name in group for each in OTHER_SLIPS[name])))
        assert failed(finding) == sorted(group, key=int)
        if "4" in group:
            line = result(finding, "4").judgement.line
            assert finding.program.source.split("\n")[line - 1].strip().startswith("while not")


def test_what_the_statement_allows_costs_nothing(tmp_path):
    source = changed(
        *("            return trajet\n", "            return [list(p) for p in trajet[1:-1]]\n"),
        *("(x,y) in solution[1:-1]", "(x,y) in map(tuple, solution)"),
        *('print("".join("█ DS"[donnees', 'print("".join(2 * "X.ds"[donnees'),
        *("def afficher_labyrinthe(L):\n", "def afficher_labyrinthe(L):\n    print('Le voici')\n"),
        *("    return S\n", "    return S[::-1]\n"),
        *("N=2**16\n", "N=2**16\nimport not_installed\nx = input()\nfor x in\n"),
        *("tas_cours=creation_tas_cours()\n", "while creation_tas_cours(): pass\n"),
    )
    assert mark(tmp_path, source).mark == 20


def test_a_path_without_the_heap_and_an_untouched_skeleton_earn_nothing(tmp_path):
    search = (CASES / "programs" / "right_resoud.py").read_text(encoding="utf-8")
    finding = mark(tmp_path, COURSE.skeleton.in_language("fr") + search)
    assert failed(finding) == TESTED and finding.mark == 0
    assert "tas_ajoute" in str(result(finding, "17").judgement.reason)
    assert str(result(finding, "2").judgement.reason) == "It is not written yet."
    assert result(finding, "5").answer == ""


def test_the_course_marks_a_full_answer_without_its_solution_too(tmp_path):
    copy = shutil.copytree(COURSE.folder, tmp_path / "course")
    (copy / "labyrinthe.py").unlink()
    assert mark(tmp_path, FULL, read_assignment(copy)).mark == 20


def test_a_failure_gives_the_smallest_call_and_both_heaps(tmp_path):
    finding = mark(tmp_path, changed("poids(T[(i-1)//2])<", "poids(T[i//2])<"))
    assert str(result(finding, "2").judgement.reason).split("\n") == [
        "Call: tas_ajoute([4, 2], 3, poids_max)",
        "T, after the call",
        "Expected: [4, 2, 3]",
        "Got: [3, 2, 4]",
    ]
    assert result(finding, "2").heaps == (["3", "2", "4"], ["4", "2", "3"])
    in_french = result(finding, "2").judgement.reason.render(lambda s: {"en": "fr"}.get(s, s))
    assert "T, après l’appel" in in_french
    page = sheet(finding)
    assert page.count("<circle") == 6 and "la complexité est en O(log n)" in page
    assert "This costs you nothing" in page


def test_an_error_in_the_given_tableau_blames_the_students_line(tmp_path):
    finding = mark(tmp_path, changed("if tas_possede_fils_droit(T,i) and ", "if "))
    line = result(finding, "4").judgement.line
    assert "poids(T[f+1])" in finding.program.source.split("\n")[line - 1]


@pytest.mark.parametrize(
    ("written", "answer"),
    [
        ("# Exercice 5 : log n\n# au pire\n\ndef f():\n# later", "log n\nau pire"),
        ("# Exercice n°5\nAu pire log n\n# Exemple 1 : 8", "Au pire log n\nExemple 1 : 8"),
        ('"""\nQuestion 5 : ⌊log n⌋\n"""', "⌊log n⌋"),
        ('## EXO 5.\n"""\nlog n\n"""\n# Exercice 6\n# no', "log n"),
        ("# Exercise 5. What a heap costs\n# Your answer:\n# <b>log</b> n", "<b>log</b> n"),
        ("# Exercice 15 : no", ""),
    ],
)
def test_a_written_answer_is_the_comment_under_its_number(written, answer):
    assert COURSE.written_answer(COURSE.exercises[4], written) == answer


def test_a_written_answer_may_be_a_notebooks_text(tmp_path):
    cells = [("markdown", "## Exercice 5\nlog n"), ("code", "def indice(): pass")]
    notebook = {"cells": [{"cell_type": kind, "source": text} for kind, text in cells]}
    (tmp_path / "mine.ipynb").write_text(json.dumps(notebook))
    assert result(marked(tmp_path / "mine.ipynb")[0], "5").answer == "log n"


def test_exercise_17_is_marked_only_where_the_statements_method_is_right_however_ties_fall(
    monkeypatch,
):
    monkeypatch.syspath_prepend(COURSE.folder)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    tests, dice = runpy.run_path(COURSE.folder / "test_labyrinthe.py"), random.Random(1)

    def moves(maze):
        waiting, seen = [(0, maze.start)], {maze.start}
        while True:
            dice.shuffle(waiting)
            cost, here = min(waiting, key=lambda e: e[0] + tests["estimate"](*e[1], maze.exits))
            waiting.remove((cost, here))
            if here in maze.exits:
                return cost
            new = [each for each in maze.neighbours(*here) if each not in seen]
            seen.update(new)
            waiting += [(cost + 1, each) for each in new]

    overpaid, safe = set(), set()
    for drawing in *tests["UNSAFE"], *tests["random_drawings"]():
        if best := (maze := tests["Maze"](drawing)).best_path():
            safe |= {drawing} if tests["is_safe"](maze, best) else set()
            if any(moves(maze) >= len(best) for _ in range(24)):
                overpaid.add(drawing)
    assert len(safe) > 100 and overpaid >= set(tests["UNSAFE"]) and not overpaid & safe


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_skeleton_runs_under_plain_python_and_replaces_no_work(tmp_path, language):
    file = COURSE.hand_out(tmp_path, language)
    assert sorted(each.name for each in tmp_path.iterdir()) == [
        *(f"lab{n}.txt" for n in range(1, 6)),
        "labyrinthe.py",
    ]
    subprocess.run([sys.executable, "-I", "-S", file], check=True, capture_output=True)
    file.write_text("my work")
    assert COURSE.hand_out(tmp_path, language).read_text() == "my work"
    with pytest.raises(FileError, match="own folder"):
        COURSE.hand_out(COURSE.folder, language)


@pytest.fixture
def example(tmp_path):
    return shutil.copytree(SHIPPED / "example", tmp_path / "example")


def test_pytest_runs_the_shipped_tests_too(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    shutil.copytree(SHIPPED, tmp_path / "copy")
    done = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0 and b"19 passed" in done.stdout


def test_the_example_marks_a_right_and_a_wrong_answer(tmp_path, example):
    assignment = read_assignment(example)
    assert mark(tmp_path, "def double(n): return n + n", assignment).mark == 20
    for source, words in [
        ("def double(n): return n * n", "Call: double(1)\nExpected: 2\nGot: 1"),
        ("def double(n): return 1 / n", "Call: double(0)\nZeroDivisionError on line 1"),
        ("def twice(n): pass", "does not define double"),
    ]:
        finding = mark(tmp_path, source, assignment)
        assert finding.mark == 0 and words in str(finding.sentence)


@pytest.mark.parametrize("has_solution", [True, False])
@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("range(10):", "range(10)", 5),
        ("range(10)", "rang(10)", 5),
        ("import answers", "import answers, not_installed", 1),
        ("test_1()", "test_7()", 4),
        ("import answers", "import answers, math; math.aprox", 1),
        ("import answers", "def test_1(): pass", 4),
        ("test_1()", "test_1(capsys)", 4),
        ("answers.double", "answers.dobule", 6),
        ("2 * n", "2 * n\n    assert answers.dobule(1) == 2", 7),
        ("import answers", "from answers import *", 6),
        ("import answers", "from answers import *\npytest.approx", 2),
        ("range(10)", "map(int, open('numbers.txt'))", 5),
        ("2 * n", "int(open('expected.txt').read())", 6),
        ("2 * n", "2 * n\n    assert answers.double(1) == int(open('two.txt').read())", 7),
    ],
)
def test_a_broken_test_is_named_with_its_line_and_marks_nobody(
    tmp_path, example, has_solution, old, new, line
):
    file = example / "test_answers.py"
    file.write_text(file.read_text().replace(old, new))
    if not has_solution:
        (example / "answers.py").unlink()
    message = rf"(?s)test_answers.py, line {line}: .*Nobody"
    with pytest.raises(BrokenAssignmentError, match=message):
        mark(tmp_path, "def double(n): return 2 * n", read_assignment(example))


def set_assignment(folder, statement, skeleton, test, solution=None):
    (folder / "statement.md").write_text(f"## 1. An exercise\n{statement}")
    (folder / "answers.skeleton.py").write_text(skeleton)
    (folder / "test_answers.py").write_text(f"import answers\ndef test_1():\n    {test}\n")
    (folder / "answers.py").unlink()
    if solution:
        (folder / "answers.py").write_text(solution)
    return read_assignment(folder)


def test_a_function_of_which_students_are_not_told_marks_nobody(tmp_path, example):
    told = "Write `double`.", "def double(n): pass"
    assignment = set_assignment(example, *told, "assert answers.twice(1)", "def twice(n): return 2")
    with pytest.raises(BrokenAssignmentError, match="line 3: The test needs twice"):
        mark(tmp_path, "def double(n): return 2 * n", assignment)


LOAD = "def load(name): return open(name).read()"


def test_a_file_that_a_given_function_cannot_open_marks_nobody(tmp_path, example):
    skeleton = f"{LOAD}\ndef size(text): pass"
    test = "assert answers.size(answers.load('maze.txt')) == 3"
    assignment = set_assignment(example, "Write `size`, for maze.txt.", skeleton, test)
    with pytest.raises(BrokenAssignmentError, match=r"(?s)line 3: No answer.*maze.txt.*Nobody"):
        mark(tmp_path, f"{LOAD}\nsize = lambda text: len(text)", assignment)


WRITE = "open(name, 'w').write('x')"


@pytest.mark.parametrize(
    ("statement", "skeleton", "test", "right"),
    [
        ("Write `f`.", "", "assert answers.f()", "def f(): return 1"),
        ("", "def f(name): pass", "answers.f('a'); open('a.txt')", "def f(_): name = 'a.txt'; %s"),
        ("Write a.txt.", "def f(): pass", "answers.f(); open('a.txt')", "def f(name='a.txt'): %s"),
        (
            "",
            "def f(): return 'none'",
            "open(answers.f())",
            "def f(name='a.txt'): %s; return name",
        ),
        (
            "",
            "class Maze:\n def save(self, name): pass",
            "answers.Maze().save('a.txt'); open('a.txt')",
            "class Maze:\n def save(self, name): %s",
        ),
        ("`load` must not crash.", LOAD, "answers.load('none.txt')", "def load(name): pass"),
        ("", "def f(): pass", "assert answers.f.__doc__.strip()", "def f(): 'Says why.'"),
        ("", "SIZE = None", "assert answers.SIZE + 1", "SIZE = 2"),
    ],
)
def test_with_no_solution_what_an_answer_can_mend_is_no_broken_test(
    tmp_path, example, statement, skeleton, test, right
):
    assignment = set_assignment(example, statement, skeleton, test)
    assert mark(tmp_path, right.replace("%s", WRITE), assignment).mark == 20
    assert mark(tmp_path, skeleton, assignment).mark == 0


def test_a_function_that_a_student_left_out_fails_only_them_after_a_star_import(tmp_path, example):
    (example / "test_answers.py").write_text("from answers import *\ndef test_1(): double(1)")
    finding = mark(tmp_path, "def twice(n): pass", read_assignment(example))
    assert finding.mark == 0 and "does not define double" in str(finding.sentence)


def test_a_solution_that_does_not_compile_is_named_with_its_line(example):
    (example / "answers.py").write_text("\ndef double(n)")
    with pytest.raises(BrokenAssignmentError, match=r"^answers.py, line 2: SyntaxError"):
        read_assignment(example)


@pytest.mark.parametrize(
    ("heading", "title", "points"),
    [
        ("## Exercice 1\xa0: A* (1,5\xa0pt)", "A*", 1.5),
        ("## **Exercice 1 : A* (2 pts)**", "A*", 2),
        ("### Exercice n°1 (3 points) : f(n/2)", "f(n/2)", 3),
        ("## Question 1 — A* [2 pts]", "A*", 2),
        ("## 1) A* - 4 points", "A*", 4),
        ("## 1. A* (/2.5)", "A*", 2.5),
        ("## 1. Entre 2 points", "Entre 2 points", 1),
    ],
)
def test_a_heading_as_teachers_type_it(example, heading, title, points):
    (example / "statement.md").write_bytes(f"# TP\r\n{heading}\r\n### 1. Aide\r\n".encode())
    (exercise,) = read_assignment(example).exercises
    assert (exercise.title.in_language(""), exercise.points) == (title, points)


def test_a_test_may_use_pytests_own_helpers(tmp_path, example):
    (example / "test_answers.py").write_text(
        "import pytest\nfrom answers import double\n"
        "def test_1():\n    with pytest.raises(TypeError):\n        double(None)\n"
    )
    assignment = read_assignment(example)
    assert mark(tmp_path, "def double(n): return n + n", assignment).mark == 20
    finding = mark(tmp_path, "def double(n): return 0", assignment)
    assert finding.judgement.fault == "failed" and "DID NOT RAISE" in str(finding.sentence)


def test_no_students_file_can_pass_for_a_broken_test(tmp_path, example):
    (example / "answers.py").write_text("SIZE = 2")
    (example / "answers.skeleton.py").write_text("SIZE = 0")
    (example / "test_answers.py").write_text(
        "import answers\nMORE = answers.SIZE + 1\ndef test_1():\n    assert MORE == 3\n"
    )
    assert mark(tmp_path, "SIZE = 'two'", read_assignment(example)).mark == 0


def test_a_test_that_the_teachers_solution_fails_marks_nobody(tmp_path, example):
    (example / "answers.py").write_text("def double(n): return n")
    with pytest.raises(BrokenAssignmentError, match="line 6: Your own solution fails"):
        mark(tmp_path, "def double(n): return 2 * n", read_assignment(example))


def test_a_test_can_ask_for_the_referees_cases(tmp_path, example, monkeypatch):
    monkeypatch.setattr(check_limits, "USUAL", check_limits.USUAL._replace(mazes=40))
    right = (CASES / "programs" / "right_breadth_first.py").read_text()
    (example / "answers.py").write_text(right)
    (example / "answers.skeleton.py").write_text("def solve(maze): pass")
    (example / "test_answers.py").write_text(
        "import answers\nfrom core.school.checking import assert_passes_cases\n"
        "def test_1():\n    assert_passes_cases(answers.solve, 'fewest', ['exits'])\n"
    )
    assignment, wrong = read_assignment(example), CASES / "marking" / "first_exit_only.py"
    assert mark(tmp_path, right, assignment).mark == 20
    assert mark(tmp_path, wrong.read_text(), assignment).results[0].maze
    with pytest.raises(AssertionError):
        exercises.assert_passes_cases(runpy.run_path(wrong)["solve"], "fewest", ["exits"])


@pytest.mark.parametrize(
    ("given", "role", "function"),
    [
        ("maze", "solve", "solve"),
        ("grid, start, goal", "grid", "solve"),
        ("a, b", "solve", "no_solver"),
    ],
)
def test_a_solver_is_run_with_the_arguments_that_it_takes(tmp_path, example, given, role, function):
    (example / "answers.skeleton.py").write_text(f"def solve({given}): pass")
    (tmp_path / "mine.py").write_text(f"def solve({given}): return []")
    program = exercises.program_in(tmp_path / "mine.py", read_assignment(example))
    assert (program.role, program.function) == (role, function)


def test_marks_go_back_to_moodle(tmp_path, example):
    (example / "data.txt").write_text("2")
    right = "def double(n): return n * int(open('data.txt').read())"
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.writestr("Zoé Roy_17_assignsubmission_file_/work.py", right)
        archive.writestr("Zoé Roy_17_assignsubmission_file_/answers.py", "def double(n):\n    pass")
        archive.writestr("Al Li_9_assignsubmission_file_/report.pdf", "")
        archive.writestr("data.txt", "2")
    findings = marked(tmp_path / "class.zip", read_assignment(example))
    rows = csv.DictReader(io.StringIO(to_csv(findings)))
    assert [
        (row["name"], row["identifier"], float(row["1"]), float(row["mark"])) for row in rows
    ] == [
        ("Al Li", "9", 0, 0),
        ("Zoé Roy", "17", 2, 20),
    ]
    save_marks(findings, tmp_path)
    assert zipfile.ZipFile(tmp_path / "moodle-feedback.zip").namelist() == [
        "Al Li_9_assignsubmission_file_/Al-Li.html",
        "Zoé Roy_17_assignsubmission_file_/Zoé-Roy.html",
    ]

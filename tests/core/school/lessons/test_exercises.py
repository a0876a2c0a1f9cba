"""Exercises: their place in a lesson's file, and the two that ship."""

import re
from pathlib import Path
from textwrap import dedent, indent

import pytest

from core.errors import LabyrintheError
from core.referee import Promise
from core.school.checking import Case, Terms, cases_for, check_limits, check_program
from core.school.lessons import read_lesson, read_lesson_file
from core.school.lessons.writing import write_lesson
from core.school.programs import Program
from core.work import finish

ROOT = Path(__file__).parents[4]
SAMPLE = (ROOT / "tests/cases/saved/lesson-2.lesson").read_text(encoding="utf-8")
# What each skeleton's comment asks for.
ANSWERS = {
    ("8-breadth-first", "en"): """
        if here in maze.exits:
            return path_to(here, came_from)
        for there in maze.neighbours(here):
            if there not in came_from:
                came_from[there] = here
                queue.append(there)""",
    ("8-breadth-first", "fr"): """
        if ici in maze.exits:
            return chemin_vers(ici, origine)
        for voisin in maze.neighbours(ici):
            if voisin not in origine:
                origine[voisin] = ici
                file.append(voisin)""",
    ("9-depth-first", "en"): """
        if here in maze.exits:
            return [here]
        for there in maze.neighbours(here):
            if there not in seen and (path := explore(maze, there, seen)):
                return [here] + path""",
    ("9-depth-first", "fr"): """
        if ici in maze.exits:
            return [ici]
        for voisin in maze.neighbours(ici):
            if voisin not in vus and (chemin := explorer(maze, voisin, vus)):
                return [ici] + chemin""",
}


def test_an_exercise_is_read_and_written_back_and_only_it_needs_version_2():
    lesson = read_lesson(SAMPLE.encode())
    exercise = lesson.scenes[0].exercise
    assert (exercise.promise, exercise.cases) == (Promise.SOME, (Case.PERFECT, Case.LOOPS))
    assert (
        exercise.skeleton.in_language("fr")
        == "def solve(maze):\n    # To write.\n    return None\n"
    )
    assert write_lesson(lesson).split() == SAMPLE.split()
    assert write_lesson(lesson.spliced(0, 1)).startswith("labyrinthe lesson 1\n")


def test_without_cases_it_has_those_of_its_promise():
    lesson = read_lesson(SAMPLE.replace('cases = ["perfect", "loops"]', "").encode())
    assert list(lesson.scenes[0].exercise.cases) == cases_for(Promise.SOME)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('promise = "some"', "", "“promise” is missing"),
        ('"loops"', '"loop"', "“cases” cannot be “loop”"),
        ('"loops"', '"costs"', "needs the promise “cheapest”"),
        ('"exercise"', '"play"', "“promise” has no meaning here"),
        ("To write.", "x" * 20_000, "A skeleton is limited"),
    ],
    ids=range(5),
)
def test_a_mistake_is_named(old, new, cause):
    with pytest.raises(LabyrintheError, match=f"Scene 1: .*{cause}"):
        read_lesson(SAMPLE.replace(old, new).encode())


@pytest.mark.parametrize(("name", "language"), ANSWERS)
def test_a_shipped_skeleton_scores_nothing_and_passes_once_it_is_completed(
    tmp_path, monkeypatch, name, language
):
    monkeypatch.setattr(check_limits, "USUAL", check_limits.USUAL._replace(mazes=60))
    exercise = read_lesson_file(ROOT / f"resources/lessons/{name}.lesson").scenes[-1].exercise

    def score(source):
        (file := tmp_path / "mine.py").write_text(source, encoding="utf-8")
        program = Program.named(str(file))
        return finish(
            check_program(program, "", Terms(exercise.promise, None, exercise.cases))
        ).score

    skeleton, answer = exercise.skeleton.in_language(language), dedent(ANSWERS[name, language])
    completed = re.sub(r"( +)#.*\n(?=\n)", lambda hint: indent(answer, hint[1]), skeleton)
    assert (score(skeleton), score(completed)) == (0, 1)
    assert score(completed.replace("in maze.exits", "== maze.exits[0]")) == 0.75

"""Saving a lesson keeps its author's comments and layout, whatever was done to its scenes."""

import random
import re
import subprocess
import sys
import tomllib
from dataclasses import replace

import pytest

from core.replay.playhead import BEGINNING
from core.school.lessons import Lesson, read_lesson
from core.school.lessons.writing import write_lesson
from core.text import LocalisedText
from tests.core.oracle import CASES
from tests.core.school.lessons.test_shipped import FILES, LESSONS

MAZE = "'''\n#####\n#D S#\n#####\n'''"
BY_HAND = f"""labyrinthe lesson 1
# For Monday, Zoé's class
title = 'Hand made'   # to be changed

# First: ask them
[[scene]]
  title   = "One"  # short
  note = \"\"\"
[[scene]]
# no comment\"\"\"
  maze = "le couloir"
  activity = "none"
  look = {{ tree = false }}
# First: camera to do

# Second: part two

[[ scene ]] # Second: header
note.en = "Two"
heap.values = [
  9,  # Second: the root
  4,
]
note.fr = "Deux"
[scene.title]
fr = "Titre"

# The drawings
[mazes]
"le couloir" = {MAZE}
spare = {MAZE}

# Third: added late
[["scene"]]
maze = "le couloir"
algorithms = ["AStar"]
[scene.look]
tree = true

# The end
end
"""
IN_A_LIST = f"""labyrinthe lesson 1
mazes.a = {MAZE}
scene = [
  # the first
  {{ maze = "a" }}, # its end
  {{ heap = {{}} }},
]
[title]
en = "Listed"
end
"""
DOTTED = f"""labyrinthe lesson 1
mazes.a = {MAZE}
mazes.b = {MAZE}
[[scene]]
recipe.columns = 18
moment.work = 3
recipe.rows = 18
recipe.seed = 1
recipe.braid = 0.5
recipe.outline.figure = "heart"
moment.nth = 1
algorithms = ["prim"]
[[scene]]
look.tree = true
maze = "a"
look.block_walls = true
moment.work = 3
[[scene]]
maze = "b"
end
"""
MAZES_FIRST = f"""labyrinthe lesson 1\n[mazes]\na = {MAZE}\n[[scene]]\nmaze = "a"\nend\n"""
SAMPLES = {path.stem: path.read_text("utf-8") for path in (*FILES, *CASES.glob("lessons/*.lesson"))}
SAMPLES |= {
    "by hand": BY_HAND,
    "in a list": IN_A_LIST,
    "dotted": DOTTED,
    "mazes first": MAZES_FIRST,
}
OTHERS = [scene for lesson in LESSONS.values() for scene in lesson.scenes]
OTHERS += [replace(each, moment=BEGINNING) for each in OTHERS[::3]]
OTHERS += read_lesson(DOTTED.encode()).scenes


def toml_of(text):
    return tomllib.loads(text.partition("\n")[2].removesuffix("end\n"))


def changed(lesson, dice):
    """Add, remove, move, reword or retake one scene, or retitle the lesson."""
    scenes, other = list(lesson.scenes), dice.choice(OTHERS)
    language, words = dice.choice(["en", "fr"]), dice.choice(["", "x # y", ' \n"a"\\\n', "\r\n"])
    how = dice.randrange(6) if scenes else 0
    at = dice.randrange(len(scenes) + (how == 0))
    if how == 0:
        scenes.insert(at, replace(other, key=object()))
    elif how == 1:
        del scenes[at]
    elif how == 2:
        scenes.insert(dice.randrange(len(scenes)), scenes.pop(at))
    elif how == 3:
        scenes[at] = replace(scenes[at], note=scenes[at].note.with_text(language, words))
    elif how == 4:
        old = scenes[at]
        scenes[at] = replace(other, key=old.key, title=old.title, note=old.note)
    title = lesson.title.with_text(language, words) if how == 5 else lesson.title
    return replace(lesson, title=title, scenes=tuple(scenes))


@pytest.mark.parametrize("name", SAMPLES)
def test_any_changes_read_back_equal_and_each_comment_stays_above_its_scene(name):
    numbers = iter(range(99))
    text = SAMPLES[name]
    if name in LESSONS:
        text = re.sub(r"\[\[scene]]", lambda found: f"# scene {next(numbers)}\n{found[0]}", text)
    lesson, dice = read_lesson(text.encode()), random.Random(name)
    keys = [each.key for each in lesson.scenes]
    for _ in range(8):
        saved = write_lesson(lesson := changed(lesson, dice))
        assert read_lesson(saved.encode()) == lesson
        if name in LESSONS:
            above = re.findall(r"(?:# scene (\d+))?\n\[\[scene]]", saved)
            wanted = [str(keys.index(e.key)) if e.key in keys else "" for e in lesson.scenes]
            assert above == wanted


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_written_afresh_has_the_same_entries(name):
    lesson = LESSONS[name]
    saved = write_lesson(Lesson(lesson.title, lesson.scenes))
    assert toml_of(saved)["scene"] == toml_of(SAMPLES[name])["scene"]
    assert read_lesson(saved.encode()) == lesson


def test_rewording_changes_those_words_alone():
    text = BY_HAND.replace(BY_HAND[BY_HAND.index("\n# Third") : BY_HAND.index("\n# The end")], "")
    lesson = read_lesson(text.encode())
    first, second = lesson.scenes
    first = replace(first, title=LocalisedText.of("Un"))
    second = replace(second, note=second.note.with_text("fr", "2"))
    saved = write_lesson(lesson.spliced(0, 2, first, second))
    assert saved == text.replace('"One"', '"Un"').replace('"Deux"', '"2"')


def test_comments_move_and_go_with_their_scene():
    lesson = read_lesson(BY_HAND.encode())
    first, second, third = lesson.scenes

    def comments(*scenes):
        return re.findall(
            r"# (First|Second|Third|For|The)\b", write_lesson(lesson.spliced(0, 3, *scenes))
        )

    assert comments(third, first) == ["For", "Third", "First", "First", "The", "The"]
    assert comments(second) == ["For", "Second", "Second", "Second", "The", "The"]
    assert list(toml_of(write_lesson(lesson.spliced(0, 3, second)))["mazes"]) == ["spare"]


def test_scenes_in_a_list_keep_their_comments():
    assert "# the first\n# its end\n" in write_lesson(read_lesson(IN_A_LIST.encode()))


def test_only_saving_imports_tomlkit():
    code = "import sys, core.school.lessons; sys.exit('tomlkit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

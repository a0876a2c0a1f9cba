"""The lessons that ship: whole in both languages, and true in every figure."""

import re
from pathlib import Path

import pytest

from core.school.lessons import HeapExample, SceneTask, read_lesson_file
from core.school.lessons.writing import write_lesson
from tests.core.school.lessons.figures import FIGURES, Shown

FILES = sorted((Path(__file__).parents[4] / "resources" / "lessons").glob("*.lesson"))
LESSONS = {path.stem: read_lesson_file(path) for path in FILES}
SCENES = [(name, index) for name, each in LESSONS.items() for index in range(len(each.scenes))]

# "One" is also how both languages say "a", and is left to the reader.
_SPELLED = {
    "en": "two three four five six seven eight nine ten eleven twelve hundred thousand million",
    "fr": "deux trois quatre cinq six sept huit neuf dix onze douze cent mille million",
}
_VALUES = *range(2, 13), 100, 1000, 10**6
# These belong to a definition and to a theorem, not to a scene.
_GENERAL = re.compile(r"any two cells|deux cellules quelconques|n\s−\s1")


def figures_in(text, language):
    """Every number, in digits or in words."""
    spelled = dict(zip(_SPELLED[language].split(), _VALUES, strict=True))
    words = re.findall(r"−?\d+|[^\W\d]+", _GENERAL.sub("", text.lower()))
    return [
        spelled.get(each) or int(each.replace("−", "-"))
        for each in words
        if each in spelled or each[-1].isdecimal()
    ]


def test_figures_are_found_however_they_are_written():
    assert figures_in("Four picks: (1, 3), −8 and O(n), 2.5", "en") == [4, 1, 3, -8, 2, 5]


@pytest.mark.parametrize(("name", "index"), SCENES)
def test_every_figure_is_what_the_scene_gives(name, index):
    scene = LESSONS[name].scenes[index]
    assert len(FIGURES[name]) == len(LESSONS[name].scenes)
    true = FIGURES[name][index](Shown(scene))
    for language in _SPELLED:
        said = f"{scene.title.in_language(language)} {scene.note.in_language(language)}"
        assert figures_in(said, language) == true, said


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_lesson_is_whole_and_ends_with_something_to_do(path):
    lesson = LESSONS[path.stem]
    last = lesson.scenes[-1]
    assert len(lesson.scenes) >= 4
    assert last.task is not SceneTask.NONE or isinstance(last.source, HeapExample)
    for words in lesson.title, *(w for each in lesson.scenes for w in (each.title, each.note)):
        assert [language for language, text in words.versions if text] == ["en", "fr"]
        assert not re.search(r" [:;?!]|'", words.in_language("fr"))
    for language in _SPELLED:
        assert any(re.search(r"O\(|n√n", each.note.in_language(language)) for each in lesson.scenes)
    assert not any(each.programs for each in lesson.scenes)
    assert write_lesson(lesson) == path.read_text(encoding="utf-8")


def test_every_lesson_is_checked_and_every_activity_is_used():
    assert LESSONS.keys() == FIGURES.keys()
    assert {each.task for lesson in LESSONS.values() for each in lesson.scenes} == set(SceneTask)

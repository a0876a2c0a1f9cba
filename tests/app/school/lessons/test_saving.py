"""Saving a lesson that was written in an editor loses nothing of its author's."""

from dataclasses import replace

import pytest

from app.pages.editor.document import MazeOrigin
from app.school.lessons.lesson_document import LessonDocument
from core.files import stamp_of
from core.school.lessons import read_lesson_file
from core.text import LocalisedText
from tests.app.user import choose_file

DRAWING = "#####\n#D S#\n#####\n"
WRITTEN = f"""labyrinthe lesson 1
# Ask them first.
[[scene]]
maze = "le couloir"
algorithms = ["mine.py", "../common/theirs.py"]
[[scene]]
maze = "twin"
[mazes]
"le couloir" = '''
{DRAWING}'''
twin = '''
{DRAWING}'''
for-next-week = '''
{DRAWING}'''
end
"""


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "mine.lesson").write_text(WRITTEN)
    return path


@pytest.fixture
def document(user, path):
    document = LessonDocument(user.window)
    document.load(read_lesson_file(path), MazeOrigin(path, True, stamp=stamp_of(path)))
    return document


def retitle_and_save(user, document):
    document.change(replace(document.lesson, title=LocalisedText.of("New")))
    document.save()
    assert not document.is_modified


def test_nothing_is_written_when_nothing_has_changed(document, path):
    document.save()
    assert path.read_text() == WRITTEN


def test_saving_asks_nothing_and_changes_only_what_was_changed(user, document, path):
    retitle_and_save(user, document)
    assert path.read_text() == WRITTEN.replace("# Ask", 'title = "New"\n# Ask')


def test_a_copy_in_another_folder_keeps_its_comments_and_finds_its_programs(user, document, path):
    (folder := path.with_name("elsewhere")).mkdir()
    user.answers.append(choose_file(copy := folder / "copy.lesson"))
    document.save_as()
    assert "# Ask them first." in copy.read_text() and read_lesson_file(copy) == document.lesson

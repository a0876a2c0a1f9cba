"""Saving a lesson that was written in an editor loses nothing of its author's."""

from dataclasses import replace

import pytest

from app.pages.editor.document import MazeOrigin
from app.school.lessons.lesson_document import LessonDocument
from core.files import stamp_of
from core.school.lessons import LocalisedText, has_comments, read_lesson_file, write_lesson
from tests.app.user import choose_file, press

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


def retitle_and_save(user, document, *answers):
    document.change(replace(document.lesson, title=LocalisedText.of("New")))
    user.answers += answers
    document.save()
    assert not user.answers and not document.is_modified


def test_nothing_is_written_when_nothing_has_changed(document, path):
    document.save()
    assert path.read_text() == WRITTEN


def test_comments_are_only_removed_by_consent(user, document, path):
    retitle_and_save(user, document, press("Remove the Comments"))
    assert "Ask them" not in path.read_text() and '"mine.py"' in path.read_text()


def test_a_copy_leaves_the_comments_where_they_are(user, document, path):
    copy = path.with_name("copy.lesson")
    retitle_and_save(user, document, press("Save Under Another Name…"), choose_file(copy))
    assert path.read_text() == WRITTEN and read_lesson_file(copy) == document.lesson


def test_names_drawings_and_relative_paths_are_kept(path):
    text = write_lesson(read_lesson_file(path), path.parent)
    assert set(WRITTEN.splitlines()) - set(text.splitlines()) == {"# Ask them first."}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('note = "# \\" #"', False),
        ("a = '''\n#'#\n'''\nb = '#'", False),
        ('a = """#"\n#""""', False),
        ('a = "\\\\" # it\'s', True),
        ("a = '''#''' # b", True),
    ],
)
def test_a_wall_is_not_a_comment(text, expected):
    assert has_comments(text.encode()) is expected

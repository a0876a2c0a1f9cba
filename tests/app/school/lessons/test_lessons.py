"""Lessons in the real window: making one, paging through it, and losing nothing."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.pages.inspector.heap_playground import HeapPlayground
from app.school.lessons.builtin_lessons import shipped_lessons
from app.school.lessons.scene_form import SceneForm
from app.school.lessons.scene_titles import name_in
from core.formats import read_text
from core.runs import generate
from core.scene import Camera
from core.school.lessons import Lesson, read_lesson, read_lesson_file
from core.school.lessons.writing import write_lesson
from tests.app.user import CASES, MAZES, RIGHT, ROOT, choose_file, pixels, press

SHIPPED = ROOT / "resources" / "lessons"
SAMPLE = CASES / "lessons" / "version-1.lesson"


def lessons(user):
    return user.window.workspace.lessons


def titles(user):
    return [each.title.in_language("en") for each in lessons(user).scenes]


def add(user, title, note="", task=None):
    def fill_in(dialog):
        form = dialog.findChild(SceneForm)
        QTest.keyClicks(form.title, title)
        form.note.insertPlainText(note)
        if task:
            form.task.choose(task)
        dialog.accept()

    user.do("add_scene", fill_in)


def page(user, times=1):
    for _ in range(abs(times)):
        user.key("PgDown" if times > 0 else "PgUp")
    user.settle()


def pictures(user):
    user.settle()
    return [pixels(view.viewport().grab().toImage()) for view in user.window.pages.animated.views]


def at_the_challenge(user):
    user.open(SHIPPED / "6-astar.lesson")
    page(user, len(lessons(user).scenes) - 1)
    return lessons(user).note_bar


def test_a_saved_lesson_reopens_pixel_for_pixel(user, tmp_path):
    user.generate("kruskal", seed=3, to_end=False)
    user.clock.seek(37)
    add(user, "Carving")
    seen = [pictures(user)]

    user.open(MAZES / "traps-and-secret.txt")
    user.solve("astar:weight=2", to_end=False)
    user.clock.seek(25)
    user.view.set_camera(Camera(2.3, 7.25, 4.5))
    add(user, "Zoomed in")
    seen.append(pictures(user))

    user.load(generate("wilson", 4, 4, 1, shape="round"))
    user.solve("wall-follower", to_end=False)
    user.clock.seek(20)
    add(user, "Round")
    seen.append(pictures(user))

    user.generate("prim")
    user.do("block_walls")
    user.solve("pledge:hand=left")
    user.do("tree")
    add(user, "Tiles")
    seen.append(pictures(user))

    user.do("page:compare")
    user.settle()
    user.window.pages.compare.clock.seek(12)
    add(user, "A race")
    page(user, -1)
    page(user)  # a lesson shows a race without its table, and so larger
    seen.append(pictures(user))
    assert user.window.pages.compare.clock.position == 12

    user.do("save_lesson", choose_file(tmp_path / "mine"))
    user.close_window()
    user.open_window()
    user.open(tmp_path / "mine.lesson")
    for number, before in enumerate(seen):
        after = pictures(user)
        assert len(after) == len(before) and all(map(np.array_equal, before, after)), number
        page(user)


def test_a_scene_keeps_predict_or_play_if_that_is_on_screen(user):
    user.generate("prim")
    user.solve("astar", to_end=False)
    user.do("predict")
    add(user, "guess")
    user.do("page:play")
    add(user, "walk")
    guess, walk = lessons(user).scenes
    assert (guess.task, guess.algorithms) == ("predict", ("astar",))
    assert (walk.task, walk.algorithms, walk.source) == ("play", (), user.document.maze)
    page(user, -1)
    assert user.is_ticked("predict")
    page(user)
    assert user.window.pages.name == "play"


@pytest.mark.parametrize("task", ["play", "double-greedy", "make-perfect"])
def test_a_maze_that_was_just_generated_can_be_given_something_to_do(user, task):
    user.generate("prim")
    maze = user.document.maze
    add(user, "look")
    add(user, "do", task=task)
    look, do = lessons(user).scenes
    assert (look.task, look.algorithms) == ("none", ("prim",))
    assert (do.task, do.source, user.document.maze) == (task, maze, maze)


def test_adding_a_scene_pauses_the_run_and_paging_leaves_nothing_to_undo(user):
    user.generate("prim")
    user.do("to_beginning")
    user.do("play")
    assert user.clock.is_playing
    add(user, "first")
    assert not user.clock.is_playing
    add(user, "second")
    page(user, -1)
    assert not user.can("undo")


def test_notes_stay_text(user):
    user.open(SAMPLE)
    note_bar = lessons(user).note_bar
    assert note_bar.title.text() == "A* <b>looks</b> ahead"
    assert note_bar.note.textFormat() == note_bar.title.textFormat() == Qt.TextFormat.PlainText


def test_scenes_are_moved_changed_removed_and_had_back(user):
    user.generate("prim")
    for title in "abc":
        add(user, title, "a\xa0note")
    user.solve("greedy")

    def edit(dialog):
        dialog.up.click()
        QTest.keyClicks(dialog.form.title, "!")
        dialog.retake.click()
        dialog.scenes.setCurrentRow(0)
        dialog.remove.click()
        QTest.keyClick(dialog, Qt.Key.Key_Escape)

    user.do("edit_scenes", edit)
    assert titles(user) == ["c!", "b"]
    assert [each.algorithms for each in lessons(user).scenes] == [("greedy",), ("prim",)]
    assert lessons(user).scenes[0].note.in_language("en") == "a\xa0note"

    def undo_all_four(dialog):
        for _ in range(4):
            dialog.undo.click()
        dialog.accept()

    user.do("edit_scenes", undo_all_four)
    assert titles(user) == ["a", "b", "c"]


def test_a_lesson_may_be_emptied_and_filled_again(user):
    user.generate("prim")
    add(user, "only")
    user.do("edit_scenes", lambda dialog: (dialog.remove.click(), dialog.accept()))
    assert not user.can("scene_on") and not user.can("scene_back")
    add(user, "another")
    assert (titles(user), lessons(user).index) == (["another"], 0)


def test_a_note_past_the_limit_takes_nothing_away(qtbot):
    form = SceneForm()
    qtbot.addWidget(form)
    form.note.setPlainText("kept")
    form.note.insertPlainText("x" * 2000)
    assert form.note.toPlainText() == "kept"


def test_unsaved_scenes_are_asked_about_and_kept_for_after_a_crash(user):
    user.generate("prim")
    add(user, "mine")
    user.do("close_lesson", press("Cancel"))
    user.open(SAMPLE, press("Cancel"))
    user.answers.append(press("Cancel"))
    assert not user.window.close()
    assert titles(user) == ["mine"]

    recovery = user.window.recovery
    recovery.flush()
    (copy,) = recovery.folder.glob("*.recovery")
    content = copy.read_bytes().split(b"\n", 2)[2]
    assert read_lesson(content) == lessons(user).lesson
    assert name_in(content) == name_in(content[:-9]) == "Untitled lesson"
    assert name_in((SHIPPED / "5-heap.lesson").read_bytes()) == "The heap"
    user.do("close_lesson", press("Discard"))
    recovery.flush()
    assert not copy.exists() and not lessons(user).note_bar.isVisible()


def test_saving_asks_about_a_file_changed_since_and_spares_the_shipped_ones(user, tmp_path):
    path = tmp_path / "mine.lesson"
    user.open(SHIPPED / "7-costs.lesson")
    user.do("save_lesson", choose_file(SHIPPED / "7-costs.lesson"), press("OK"))
    assert "cannot be overwritten" in user.messages[-1]
    user.do("save_lesson", choose_file(path))
    path.write_bytes(SAMPLE.read_bytes())
    user.do("save_lesson", press("Cancel"))
    assert path.read_bytes() == SAMPLE.read_bytes()
    user.do("save_lesson", press("Replace"))
    assert read_lesson_file(path) == read_lesson_file(SHIPPED / "7-costs.lesson")


def test_save_twice_still_means_the_lesson(user, tmp_path):
    user.open(SHIPPED / "7-costs.lesson")
    user.do("save_lesson", choose_file(path := tmp_path / "mine.lesson"))
    path.unlink()
    user.do("save")
    assert read_lesson_file(path) == read_lesson_file(SHIPPED / "7-costs.lesson")


def test_a_damaged_lesson_leaves_the_open_one(user, tmp_path):
    (tmp_path / "cut.lesson").write_bytes(SAMPLE.read_bytes()[:300])
    user.open(SAMPLE)
    user.open(tmp_path / "cut.lesson", press("OK"))
    assert "cut short" in user.messages[-1] and lessons(user).name == "A sample"


def test_paging_asks_about_a_maze_of_ones_own(user):
    user.open(SHIPPED / "1-perfect-mazes.lesson")
    user.open(MAZES / "island.txt")
    user.do("tool:wall")
    user.drag((2, 11), (5, 11))
    mine = user.document.maze
    user.do("scene_on", press("Cancel"))
    assert (user.document.maze, lessons(user).index) == (mine, 0)
    user.do("scene_on", press("Discard"))
    assert lessons(user).index == 1


def test_a_challenge_is_judged_as_one_draws_and_waits_for_ones_return(user):
    note_bar = at_the_challenge(user)
    assert note_bar.verdict.whole.startswith("Not yet: greedy pays 10")
    for first, last in ((2, 8), (14, 8)), ((14, 8), (14, 2)):
        user.drag(first, last)
    for x in 6, 10:
        user.drag((x, 8), (x, 2))
        user.drag((x + 2, 0), (x + 2, 6))
    user.settle()
    assert note_bar.verdict.whole == "Won! Greedy pays 26, where the best path costs 10."
    mine = user.document.maze

    page(user, -1)
    assert not note_bar.verdict.isVisible()
    assert [read_text(text()).maze for _, text in lessons(user).drafts()] == [mine]
    user.do("close_lesson", press("Cancel"))
    page(user)
    assert user.document.maze == mine and note_bar.verdict.whole.startswith("Won!")

    user.answers.append(press("Start Again"))
    note_bar.again.click()
    user.settle()
    assert note_bar.verdict.whole.startswith("Not yet")
    user.do("close_lesson")


def test_a_challenge_that_opens_a_lesson_can_be_started_again(user, tmp_path):
    challenge = read_lesson_file(SHIPPED / "6-astar.lesson").scenes[-1]
    path = tmp_path / "challenge.lesson"
    path.write_text(write_lesson(Lesson(scenes=(challenge,))), "utf-8")
    for _ in range(2):  # the second time, its maze is open already
        user.open(path)
        user.settle()
        assert lessons(user).note_bar.again.isVisible()


def test_another_maze_wins_no_challenge(user):
    note_bar = at_the_challenge(user)
    user.generate("prim", 9, 6)
    assert "not the challenge's maze" in note_bar.verdict.whole
    user.do("undo")
    user.drag((14, 8), (14, 4), button=RIGHT)
    user.settle()
    assert note_bar.verdict.whole.startswith("Not yet: greedy pays 8")


def test_the_bench_opens_with_its_push(user):
    user.open(SHIPPED / "5-heap.lesson")
    page(user)
    (heap,) = (each for each in user.window.findChildren(HeapPlayground) if each.isVisible())
    assert heap.values == (23, 21, 7, 12, 15, 6, 1, 4, 8, 2, 5)
    assert user.window.windowTitle().startswith("The heap[*]")
    page(user, 3)
    assert user.view.isVisible()


@pytest.mark.parametrize(("scenes_on", "key"), [(0, Qt.Key.Key_PageUp), (5, Qt.Key.Key_PageDown)])
def test_one_click_too_many_changes_no_field(user, scenes_on, key):
    user.open(SHIPPED / "5-heap.lesson")
    page(user, scenes_on)
    (heap,) = (each for each in user.window.findChildren(HeapPlayground) if each.isVisible())
    before = heap.number.value()
    user.window.activateWindow()
    heap.number.setFocus()
    user.settle()
    QTest.keyClick(heap.number, key)
    assert heap.number.value() == before


@pytest.mark.parametrize(("answer", "runs"), [("Skip It", False), ("Run It", True)])
def test_a_program_runs_only_once_it_has_been_shown_and_agreed_to(user, tmp_path, answer, runs):
    program = tmp_path / "mine.py"
    program.write_text("open('ran', 'w').close()\ndef solve(maze): return None\n")
    text = SAMPLE.read_text("utf-8").replace('"astar:weight=2.0"', '"mine.py"')
    (tmp_path / "x.lesson").write_text(text, "utf-8")
    user.open(tmp_path / "x.lesson", press(answer))
    user.do("handout", choose_file(tmp_path / "handout.pdf"))
    user.settle()
    assert str(program) in user.messages[0]
    assert (tmp_path / "ran").exists() == runs
    assert (tmp_path / "handout.pdf").read_bytes().count(b"/Type /Page\n") == 4


def test_the_toolbar_lists_the_lessons_and_opens_one(user):
    menu = user.window.toolbar.lessons.menu()
    menu.aboutToShow.emit()
    *titles, _, project, _ = (each.text() for each in menu.actions())
    assert titles == [title for title, _ in shipped_lessons()] and "Project" in project
    next(each for each in menu.actions() if each.text() == "The heap").trigger()
    assert lessons(user).name == "The heap"


def test_every_shipped_scene_shows_what_its_figures_were_checked_on(user):
    for path in sorted(SHIPPED.glob("*.lesson")):
        user.open(path)
        note_bar, heights = lessons(user).note_bar, set()
        for index, lesson_scene in enumerate(lessons(user).scenes):
            user.settle()
            heights.add(note_bar.height())
            assert note_bar.count.text().startswith(f"{index + 1} / ")
            assert (
                note_bar.note.heightForWidth(note_bar.note.width())
                <= note_bar.note.parent().height()
            )
            if lesson_scene.algorithms and lesson_scene.task == "none":
                shown = lesson_scene.showing(user.window.pages.scene())
                assert (shown.algorithms, shown.moment) == (
                    lesson_scene.algorithms,
                    lesson_scene.moment,
                )
            page(user)
        assert len(heights) == 1


def test_a_challenge_does_not_open_as_if_it_were_won(user):
    user.open(SHIPPED / "4-pledge.lesson")
    page(user, len(lessons(user).scenes) - 1)
    assert user.headline.startswith("Pledge: its path costs") and user.watch.report.tint is None

"""A lesson's file: it reads back equal, and is refused by its cause when it is damaged."""

import random
from dataclasses import replace

import pytest

from core.catalogue import GENERATORS, SOLVERS
from core.errors import LabyrintheError, SizeError
from core.formats import LessonFileError, read_file
from core.replay.playhead import BEGINNING, Moment
from core.runs import Recipe, generate
from core.scene import Camera, Scene
from core.school.lessons import (
    HeapExample,
    Lesson,
    LessonScene,
    SceneTask,
    read_lesson,
    read_lesson_file,
)
from core.school.lessons.lesson import MAX_MEGABYTES, MAX_SCENES
from core.school.lessons.writing import write_lesson
from core.school.practice.own_walk import OwnWalk
from core.shapes.outline import Outline, OutlineSource, figure
from core.text import LocalisedText
from core.work import finish
from tests.core.oracle import CASES, drawn, random_cells, random_maze, solving

SAMPLE = CASES / "lessons" / "version-1.lesson"
TEXT = SAMPLE.read_text(encoding="utf-8")


def kept(scene):
    """The scene after a trip through a file."""
    lesson = Lesson(scenes=(LessonScene(HeapExample()).showing(scene),))
    return read_lesson(write_lesson(lesson).encode()).scenes[0]


def test_the_sample_reads_whole_and_is_written_the_same():
    lesson = read_lesson_file(SAMPLE)
    first, race, carving, heap = lesson.scenes
    assert [lesson.title.in_language(each) for each in ("fr", "de")] == ["Un exemple", "A sample"]
    assert first.source == drawn("#######", "#D    #", "# ### #", "#  ~ S#", "#######")
    assert first.note.in_language("fr") == 'Which cell is next?\nSay "why" & how.'
    assert (first.moment, first.camera) == (Moment(2, "close", 2), Camera(1.5, 3, 2.5))
    assert first.task is SceneTask.PREDICT
    assert race.scene().maze.shape.name == "tiles"
    assert finish(carving.scene().reach())[0].tally.work == 9
    assert heap.source == HeapExample((9, 4, 7), 8)
    assert write_lesson(lesson) == TEXT
    with pytest.raises(LessonFileError):
        read_file(SAMPLE)


@pytest.mark.parametrize(
    "content",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        f"\n\n{TEXT}\n\n".encode(),
        TEXT.rstrip().encode(),
        TEXT.replace('"\n', '"  \n').encode(),
        TEXT.replace("labyrinthe lesson 1", "Labyrinthe  Lesson 1 ").encode(),
        TEXT.replace("\n[[", "\n# a remark\n\n[[").replace("astar", "AStar").encode(),
    ],
)
def test_the_way_it_was_saved_makes_no_difference(content):
    def shown(lesson):
        return [each.scene() for each in lesson.scenes[:3]], lesson.scenes[3]

    assert shown(read_lesson(content)) == shown(read_lesson_file(SAMPLE))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("lesson 1", "lesson 3", "version 3 of the format"),
        ("lesson 1", "lesson", "must begin with"),
        ("\nend\n", "", "cut short"),
        ('activity = "predict"', 'activity = "predict', "line 15"),
        ('"predict"', '"dance"', "Scene 1: “activity” cannot be “dance”"),
        ("block_walls = true", 'lens = "x"', "“lens” cannot be"),
        ("activity =", "activty =", "Scene 1: “activty” has no meaning"),
        ('"greedy"', '"gready"', "Scene 2: There is no algorithm 'gready'"),
        ('"greedy"', "3", "Scene 2: “algorithms” must hold text"),
        ('"greedy"', '"greedy", ' * 6 + '"greedy"', "limited to 6 algorithms"),
        ('"greedy"', '"run:true\\n\\n\\nrm x"', "on one line"),
        ('"greedy"', '"walk:0000"', "another maze"),
        ('"prim"', '"prim", "eller"', "Scene 3: .* cannot run here"),
        ("maze-1 = ", "other = ", "no maze named “maze-1”"),
        ("# ### #\n", "", "maze-1: "),
        ("zoom = 1.5", "zoom = nan", "“zoom” must hold a number"),
        ("zoom = 1.5", "zoom = 0", "camera is out of range"),
        ("zoom = 1.5", "zoom = 1" + "0" * 400, "too large"),
        ("work = 2", "work = -2", "cannot be negative"),
        ("block_walls = true", "block_walls = 1", "true or false"),
        ("columns = 18", "columns = 99999999", "limit"),
        ("seed = 7, ", "", "“seed” is missing"),
        ("seed = 7", 'seed = 7, generator = "x.py"', "“generator” has no meaning"),
        ('"heart"', '"hart"', "outline is damaged"),
        ("[9, 4, 7]", "[4, 9]", "not a heap"),
        ("[9, 4, 7]", str([1] * 21), "limited to 20 numbers"),
        ("[9, 4, 7]", "[" * 5000, "damaged"),
        ("heap = {", 'activity = "play"\nheap = {', "needs a finished maze"),
        ("heap = {", 'maze = "maze-1"\nheap = {', "and no more"),
        ("title.fr", "title.french", "not a language"),
        ("Which cell", "x" * 2001, "a note to 2000"),
    ],
    ids=lambda each: each[:24],
)
def test_a_refusal_names_the_file_and_the_cause(old, new, cause):
    assert old in TEXT
    with pytest.raises(LabyrintheError, match=f"^mine.lesson: .*{cause}"):
        read_lesson(TEXT.replace(old, new).encode(), "mine.lesson")


def test_no_part_of_a_lesson_passes_for_the_whole():
    for length in range(len(TEXT) - 1):
        with pytest.raises(LabyrintheError):
            read_lesson(TEXT[:length].encode())


def test_a_changed_byte_is_read_or_refused_and_never_a_crash():
    dice, refused = random.Random(1), 0
    for _ in range(400):
        content = bytearray(TEXT.encode())
        content[dice.randrange(len(content))] = dice.choice(b'09-."[{x\n\0\xff')
        try:
            read_lesson(bytes(content))
        except LabyrintheError:
            refused += 1
    assert 200 < refused < 400


def test_limits():
    with pytest.raises(SizeError, match="20 MB"):
        read_lesson(TEXT.encode() + b" " * MAX_MEGABYTES * 10**6)
    with pytest.raises(SizeError, match="200 scenes"):
        Lesson(scenes=(LessonScene(HeapExample()),) * (MAX_SCENES + 1))


@pytest.mark.parametrize(
    "note", ['"""', "'''\nend", "\nx\n\n", 'a\\\n  b"', "\r\t\0\x7f\u2028", "é\xa0🙂", "{x} <b>"]
)
def test_any_note_reads_back_equal(note):
    lesson = Lesson(
        LocalisedText.of(note), (LessonScene(HeapExample(), note=LocalisedText.of(note)),)
    )
    assert read_lesson(write_lesson(lesson).encode()) == lesson


def test_rewording_one_language_keeps_the_other():
    words = LocalisedText((("en", "tree"), ("fr", "abre"))).with_text("fr", "arbre")
    assert (words.in_language("en"), words.in_language("fr")) == ("tree", "arbre")


def test_any_maze_reads_back_equal():
    mazes = [make(seed) for make in (random_maze, random_cells) for seed in range(40)]
    mazes += [
        generate("prim", 4, 4, 1, shape=each) for each in ("hexagonal", "triangular", "round")
    ]
    mazes += [generate("prim", 20, 20, 1, shape="hexagonal", outline=figure("heart"))]
    mazes += [drawn("   ", " # "), drawn("###", "#D#", "###")]  # still being drawn
    for maze in mazes:
        assert kept(Scene(maze)).scene().maze == Scene(maze).maze


def test_a_recipe_keeps_its_shape_and_its_outline():
    outline = Outline.of_ink(OutlineSource.TEXT, 'Zoé "', figure("circle").ink)
    recipe = Recipe(GENERATORS.choose("wilson"), 12, 12, 5, shape="triangular", outline=outline)
    assert kept(Scene(recipe)).scene().source == recipe


def test_a_walk_of_ones_own_is_kept():
    maze = random_cells(4)
    walk = OwnWalk(maze, tuple(solving(maze).trace.result.path.tolist()))
    scene = kept(Scene(maze, (walk.choice, SOLVERS.choose("astar")))).scene()
    assert OwnWalk.of(scene.choices[0]) == walk


def test_programs_are_left_out_until_they_are_wanted(tmp_path):
    (tmp_path / "mine.py").write_text("def generate(grid): ...\ndef solve(maze): ...")
    path = tmp_path / "x.lesson"
    path.write_text(TEXT.replace('"greedy"', '"run:Go"').replace('"prim"', '"mine.py"'), "utf-8")
    _, race, carving, _ = read_lesson_file(path).scenes
    assert (race.programs, carving.programs) == (["run:Go"], [str(tmp_path / "mine.py")])
    assert list(map(str, race.scene().choices)) == ["pledge:hand=left"]
    assert len(race.scene(with_programs=True).choices) == 2
    assert (carving.scene().choices, carving.scene().moment) == ((), BEGINNING)

    by_a_program = replace(carving.scene(with_programs=True), choices=())
    assert kept(by_a_program).programs == carving.programs
    assert str(kept(by_a_program).scene().source.choice) == "exploration"


def test_the_manual_s_sample_is_a_lesson():
    manual = (CASES.parents[1] / "docs" / "own-formats.md").read_text(encoding="utf-8")
    lesson = read_lesson(manual.split("```toml")[1].split("```")[0].encode())
    assert lesson.scenes[2].source.outcome.values == (9, 8, 7, 4)

"""Packaging changes no verdict, and a class has one row for each student and for nobody else."""

import io
import json
import random
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from core.referee import Promise
from core.school.checking import Case, Terms, check, check_limits, file_trees, listing_of
from core.school.checking.copies import copy_of
from core.school.checking.sheets import sheet
from core.school.programs import Program
from core.work import finish
from tests.core.oracle import CASES, expected

RIGHT = (CASES / "programs" / "right_breadth_first.py").read_text()
WRONG = "def solve(maze):\n    return None\n"
PROGRAMS = [
    "programs/right_dijkstra.py",
    "programs/right_resoud.py",
    "programs/empty_list.py",
    "marking/first_exit_only.py",
    "marking/expects_a_way_out.py",
    "marking/returns_reverse.py",
    "honest/grid_comes_last.py",
]
STUDENTS = ["Zoé Brûlé", "de_la_tour", "O'Neil-Smith", "李明", "group 12", "ann", "Bob_2b"]


@pytest.fixture(autouse=True)
def _few_mazes(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        check_limits,
        "USUAL",
        check_limits.USUAL._replace(mazes=40, shrinkings=1, shrinking_seconds=0),
    )


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def saved(files, name="class.zip"):
    """Write a class as a zip or as a folder, according to its name."""
    paths = (
        {name: zipped(files)}
        if name.endswith(".zip")
        else {f"{name}/{path}": text for path, text in files.items()}
    )
    for path, text in paths.items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(text if isinstance(text, bytes) else text.encode())
    return name


def marked(what, cases=(Case.PERFECT,), promise=Promise.FEWEST):
    entries = listing_of([str(what)]).entries
    findings = {each.name: finish(check(each, Terms(promise, None, cases))) for each in entries}
    assert len(findings) == len(entries)
    return findings


def scores(what, **options):
    return {name: each.score for name, each in marked(what, **options).items()}


def notebook(*cells):
    return json.dumps(
        {"cells": [{"cell_type": "code", "source": each.splitlines(True)} for each in cells]}
    )


def split(source, module, importing):
    """Move a program into a module, and call it from main.py."""
    name = next((each for each in ("solve", "resoud") if f"def {each}(" in source), None)
    if not name:
        return {"main.py": source, module: "SIZE = 3\n"}
    main = f"{importing}\ndef {name}(maze):\n    return helper.search(maze)\n"
    return {"main.py": main, module: source.replace(f"def {name}(", "def search(")}


FORMS = [
    lambda source: {"tp_3.py": source},
    lambda source: {"tp é.ipynb": notebook("%matplotlib inline", source)},
    lambda source: split(source, "helper.py", "import heapq as hq, helper"),
    lambda source: split(source, "lib/helper.py", "from lib import helper"),
    lambda source: split(source, "helper.py", "helper = __import__('hel' + 'per')"),
    lambda source: {"tp.py.txt": source},
]
CLUTTER = {
    "report.pdf": "%PDF",
    "solution.txt": "#####\n#D+S#\n#####\n",
    "scratch.py": "def double(x):\n    return 2 * x\n",
    "broken.py": "print(",
    "carver.py": (CASES / "programs" / "right_backtracker.py").read_text(),
    ".DS_Store": "x",
    "venv/pyvenv.cfg": "",
    "venv/lib/python3.11/site-packages/mazes.py": RIGHT,
}
# How each names a student's file, and whether it can keep their folders.
PLATFORMS = {
    "folders": ("{student}/{file}", True),
    "moodle": ("{student}_{number}_assignsubmission_file_/{file}", True),
    "moodle 4": ("{student}_{number}_assignsubmission_file/{file}", True),
    "moodle flat": ("{student}_{number}_assignsubmission_file_{file}", False),
    "moodle groups": ("{student}_assignsubmission_file_/{file}", True),
    "canvas": ("{student}{late}_{number}_{upload}_{file}", False),
    "blackboard": ("Lab_3_{student}_attempt_2026-10-01-12-00-00_{file}", False),
}


def download(platform, hand_ins, dice):
    pattern, keeps_folders = PLATFORMS[platform]
    everything = {"index.html": "<p>", "__MACOSX/._x": "x"}
    for number, (student, own) in enumerate(hand_ins.items(), 101):
        files = own | dict(dice.sample(list(CLUTTER.items())[:-2], 2))
        if dice.random() < 0.3:
            files |= dict(list(CLUTTER.items())[-2:])
        if dice.random() < 0.3 or (not keeps_folders and "/" in "".join(files)):
            files = {"work.zip": zipped({f"tp/{name}": text for name, text in files.items()})}
        fields = {"student": student, "number": number, "late": dice.choice(["", "_LATE"])}
        for file, text in files.items():
            everything[pattern.format(file=file, upload=9000 + len(everything), **fields)] = text
        if platform == "blackboard":
            receipt = pattern.format(file="", **fields)[:-1] + ".txt"
            everything[receipt] = f"Name: A Student ({student})\n"
    wrapper = dice.choice(["", "TP 3/"])
    files = {wrapper + name: text for name, text in everything.items()}
    return saved(files, dice.choice(["class", "class.zip"]))


@pytest.mark.parametrize("platform", PLATFORMS)
def test_each_student_has_one_row_with_the_files_that_they_sent(platform):
    for seed in range(10):
        dice = random.Random(f"{platform} {seed}")
        students = dice.sample(STUDENTS, dice.randint(2, 6))
        with pytest.MonkeyPatch.context() as patch:
            Path(str(seed)).mkdir()
            patch.chdir(str(seed))
            what = download(platform, {each: {"a_1.py": each} for each in students}, dice)
            entries = listing_of([what]).entries
            assert sorted(each.name for each in entries) == sorted(students)
            for each in entries:
                files = dict(file_trees.files_in(each.contents.own, [], opens_zips=True))
                (program,) = (file for path, file in files.items() if Path(path).name == "a_1.py")
                assert program.read_bytes().decode() == each.name
                number = str(101 + students.index(each.name))
                others = {"folders": "", "moodle groups": "", "blackboard": each.name}
                assert each.identifier == others.get(platform, number)


@pytest.mark.parametrize(("turn", "platform"), list(enumerate(PLATFORMS)))
def test_packaging_changes_no_verdict(turn, platform):
    def verdicts(finding):
        return [(each.case, each.judgement.fault) for each in finding.results]

    dice, cases = random.Random(platform), (Case.EXITS, Case.NO_WAY_OUT)
    program = CASES / PROGRAMS[turn]
    (alone,) = marked(program, cases).values()
    forms = [FORMS[(turn + each) % len(FORMS)] for each in (0, 2, 3)]
    hand_ins = {
        student: form(program.read_text())
        for student, form in zip(dice.sample(STUDENTS, 3), forms, strict=True)
    }
    found = marked(download(platform, hand_ins, dice), cases)
    assert alone.mazes
    assert {name: verdicts(each) for name, each in found.items()} == dict.fromkeys(
        hand_ins, verdicts(alone)
    )


@pytest.mark.parametrize(
    "case",
    [each for each in expected("honest") if each["what"].endswith(".zip")],
    ids=lambda case: case["what"],
)
def test_the_downloads_in_the_table_of_honest_programs(case):
    found = scores(CASES / "honest" / case["what"], cases=())
    assert list(found.values()) == list(map(float, case["scores"].split()))


@pytest.mark.parametrize(
    "names",
    [
        "tp_1_2_ann.py tp_1_2_bob.py",
        "cs_101_2026_ann.py cs_101_2026_bob.py",
        "cs_101_12345_ann.py cs_101_12346_bob.py",
        "lab_2026_10_01_ann.py lab_2026_10_02_bob.py",
        "tp_20261001_1200_ann.py tp_20261002_1315_bob.py",
        "ann_3_2026_maze.py bob_3_2026_maze.py",
        "ann_attempt_1.py ann_attempt_2.py",
        "ann-1.py ann-2.py report.pdf",
    ],
)
def test_names_that_only_look_like_a_platforms_are_not_regrouped(names):
    what = saved(dict.fromkeys(names.split(), RIGHT))
    assert [each.name for each in listing_of([what]).entries] == names.split()


def test_the_latest_upload_counts():
    canvas = {
        "ann_1_999_main.py": "from helper import solve",
        "ann_1_998_helper.py": WRONG,
        "ann_1_1000_helper-1.py": RIGHT,
        "bob_2_903_main.py": RIGHT,
        "bob_LATE_2_904_main-1.py": WRONG,
        "cy_3_text.html": "My dog ate it.",
        "subject.pdf": "",
        "dan by mail.py": RIGHT,
    }
    assert scores(saved(canvas)) == {"ann": 1, "bob": 0, "cy": 0, "dan by mail.py": 1}
    blackboard = {
        "TP_ann_attempt_2026-10-01-12-00-00_first.py": RIGHT,
        "TP_ann_attempt_2026-10-02-09-00-00_second.py": WRONG,
        "TP_bob_attempt_2026-10-01-12-00-00_main.py": RIGHT,
        "TP_bob_attempt_2026-10-02-12-00-00_report.pdf": "",
        "TP_cy_attempt_2026-10-02-12-00-00.txt": "Name: Cy (cy)",
    }
    assert scores(saved(blackboard, "other.zip")) == {"ann": 0, "bob": 1, "cy": 0}


def test_a_download_with_one_student_has_one_row():
    files = split(RIGHT, "helper.py", "import helper")
    names = {f"ann_101_{900 + n}_{name}": files[name] for n, name in enumerate(files)}
    assert scores(saved(names)) == {"ann": 1}
    assert scores(saved({"download.zip": zipped(names), "subject.pdf": ""}, "tp")) == {"ann": 1}


def test_a_module_that_lone_programs_share_is_no_student():
    files = split(RIGHT, "lib/helper.py", "from lib import helper")
    what = saved(files | {"bob.py": RIGHT, "cy.py": "from bob import solve"})
    assert scores(what) == {"bob.py": 1, "cy.py": 0, "main.py": 1}
    assert listing_of([what]).left_out == ["lib"]


def test_a_right_helper_does_not_stand_in_for_a_wrong_solve():
    files = split(RIGHT, "helper.py", "import helper")
    hand_ins = {
        "ann/main.py": files["main.py"].replace("return ", ""),
        "bob/main.py": files["main.py"] + "(",
    }
    hand_ins |= dict.fromkeys(["ann/helper.py", "bob/helper.py"], files["helper.py"])
    assert [(each.file, each.score) for each in marked(saved(hand_ins)).values()] == [
        ("main.py", 0)
    ] * 2


def test_an_environment_is_passed_over_but_not_the_work_in_it():
    files = split(RIGHT, "lib/helper.py", "from lib import helper")
    environment = {"pyvenv.cfg": "", "bin/tool.py": RIGHT, "lib/python3/site-packages/a.py": RIGHT}
    folders = {"ann": files | environment, "bob": environment, "venv": environment}
    everything = {f"{top}/{name}": each[name] for top, each in folders.items() for name in each}
    assert scores(saved(everything, "class")) == {"ann": 1, "bob": 0}


def test_a_file_that_cannot_be_unpacked_costs_only_its_student(monkeypatch):
    monkeypatch.setattr(file_trees, "HAND_IN_MEGABYTES", 1)
    monkeypatch.setattr(file_trees, "MAX_FILES", 20)
    files = {
        "ann/locked.py": RIGHT,
        "bob/tp.py": RIGHT + "# intact",
        f"cy/{'n' * 300}.py": RIGHT,
        "dan/tp.zip": zipped({"film.mp4": bytes(2 << 20), "tp.py": RIGHT}),
        "eve/tp.py": RIGHT,
        **{f"eve/frames/{n}.png": "" for n in range(30)},
    }
    content = bytearray(zipped(files).replace(b"intact", b"broken"))
    content[content.rindex(b"ann/locked.py") - 38] |= 1  # the flag in the zip's index
    Path("class.zip").write_bytes(content)
    found = marked("class.zip").values()
    assert [each.score for each in found] == [0, 0, 0, 1, 1]
    causes = "password", "damaged", "could not be copied", "film.mp4", "first 20 files"
    for each, cause in zip(found, causes, strict=True):
        assert cause in " ".join(map(str, [each.sentence, *each.remarks]))


@pytest.mark.parametrize(
    ("promise", "cases", "score"), [(None, (), 1), (Promise.FEWEST, (), 0), (None, [Case.LOOPS], 0)]
)
def test_a_drawing_earns_nothing_where_a_solver_was_set(promise, cases, score):
    drawing = CASES / "solutions" / "shortest.txt"
    files = {"Ann_assignsubmission_file/a.txt": drawing.read_text()}
    (finding,) = marked(saved(files), cases, promise).values()
    assert finding.score == score
    assert all(case in [each.case for each in finding.results] for case in cases)
    assert score or "is a drawing" in str(finding.sentence)
    (named_alone,) = marked(drawing, cases, promise).values()
    assert named_alone.score == (not cases)


@pytest.mark.parametrize(("promise", "score"), [(None, 1), (Promise.SOME, 0), (Promise.FEWEST, 0)])
def test_a_generator_earns_nothing_where_a_class_was_set_a_solver(promise, score):
    source = (CASES / "programs" / "right_backtracker.py").read_text()
    (finding,) = marked(saved({"Ann_assignsubmission_file/a.py": source}), (), promise).values()
    assert finding.score == score


def test_a_lone_program_finds_its_packages_and_data_whatever_else_is_there():
    files = {
        "main.py": "import importlib\nsolve = importlib.import_module('pack.a').go\n",
        "pack/__init__.py": "",
        "pack/a.py": "from .b import solve as go\nimport tools\n",
        "pack/b.py": RIGHT,
        "tools.py": "open('%s%d.dat' % ('lab', 1)).close()",
        "lab1.dat": "",
        "film.mp4": bytes(6 << 20),
        "heapq.py": "raise Exception",
        **{f"aaa/{n}.txt": "" for n in range(300)},
    }
    saved(files, "home")
    assert list(scores("home/main.py").values()) == [1]


def test_each_copy_is_fresh_even_from_a_copy_that_was_written_in():
    saved({"a.py": RIGHT, "data.txt": "clean", "bob.py": RIGHT}, "home")
    first = copy_of(Program.named("home/a.py"), ["bob.py"])
    for name in "data.txt", "cache.txt":
        first.path.with_name(name).write_text("written")
    with ThreadPoolExecutor(4) as pool:
        copies = list(pool.map(copy_of, [first] * 4))
    assert len({each.path for each in copies}) == 4
    for each in copies:
        files = {file.name: file.read_text() for file in each.path.parent.iterdir()}
        assert files == {"a.py": RIGHT, "data.txt": "clean"}
        assert (each.function, each.source) == (first.function, first.source)


@pytest.mark.parametrize(
    ("files", "blamed"),
    [
        ({"a.py": "x = 1\ndef solve(maze):\n    return 1 / 0\n"}, ["return 1 / 0"]),
        (
            {"a.ipynb": notebook("%%bash\nls\nls", "x = (", "def solve(maze):\n    return 1 / 0")},
            ["return 1 / 0"],
        ),
        (
            split("\n\ndef solve(maze):\n    1 / 0", "helper.py", "import helper\n\n"),
            ["return helper.search(maze)"],
        ),
        ({"a.py": "from b import go\nx = 1\nsolve = go\n", "b.py": "def go(maze):\n    1 / 0"}, []),
        (
            {
                "a.py": "from b import go\nx = 1\nsolve = go\n",
                "b.py": "def go(maze):\n    return None",
            },
            [],
        ),
    ],
)
def test_a_sheet_quotes_a_line_only_from_the_file_that_it_is_in(files, blamed):
    what = saved({f"Ann_1_assignsubmission_file/{name}": text for name, text in files.items()})
    page = sheet(marked(what)["Ann"])
    quoted = [each.partition("</pre>")[0].partition("  ")[2] for each in page.split("<pre>")[1:]]
    assert quoted == blamed

"""`labyrinthe check` on a class: the tables of cases, fair verdicts, zips, marks and sheets."""

import csv
import io
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from core.referee import Promise
from core.school.checking import (
    HandIn,
    Terms,
    check,
    check_all,
    check_limits,
    file_trees,
    listing_of,
)
from core.school.programs import Limits
from core.school.programs.program import quoted
from core.work import finish
from tests.core.oracle import CASES, drawn, expected
from tests.core.school.programs.kit import words

MARKING, VERDICTS = CASES / "marking", CASES / "verdicts"
RIGHT = (CASES / "programs" / "right_dijkstra.py").read_text()
ONE_EXIT = (MARKING / "first_exit_only.py").read_text()


@pytest.fixture(autouse=True)
def _fewer_mazes(monkeypatch):
    quick = {"full": Limits(1), "shrinkings": 2}
    monkeypatch.setattr(check_limits, "USUAL", check_limits.USUAL._replace(mazes=60, **quick))
    monkeypatch.setattr(check_limits, "FOR_MICE", check_limits.FOR_MICE._replace(mazes=4))


@pytest.fixture
def rows(labyrinthe):
    return lambda *arguments: json.loads(labyrinthe("check", *arguments, "--json").out)


def failed(row):
    return [case for case, fault in row["cases"].items() if fault]


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    "case", [each for each in expected("marking") if each["fails"] != "?"], ids=lambda c: c["what"]
)
def test_the_table_of_marking(rows, case):
    (row,) = rows(MARKING / case["what"], "--promise", "fewest")
    assert failed(row) == case["fails"].split()
    assert row["score"] == pytest.approx(1 - len(failed(row)) / 5)
    assert len(row["remarks"]) == 3 * ("three remarks" in case["note"])
    assert "line 14" not in case["note"] or row["line"] == 14


def test_a_search_that_marks_too_late_is_told_so_where_it_meets_a_limit(labyrinthe, monkeypatch):
    monkeypatch.setattr(
        "core.school.programs.Limits.for_size", lambda _: check_limits.Limits(steps=5000)
    )
    write({"room.txt": "D" + " " * 11 + "\n" + (" " * 12 + "\n") * 10 + " " * 11 + "S\n"})
    answer = labyrinthe("check", MARKING / "marks_when_taken.py", "--maze", "room.txt")
    assert "times. Mark a place as seen" in answer.out


@pytest.mark.parametrize("case", expected("verdicts"), ids=lambda case: case["what"])
def test_the_table_of_verdicts(rows, case):
    shutil.copytree(VERDICTS, ".", dirs_exist_ok=True)
    (row,) = rows(case["what"].replace("python3", quoted(sys.executable)), "--promise", "some")
    assert (row["fault"] or "none") == case["fault"]
    assert failed(row) == ["long"] * (case["fault"] == "crash")


def test_a_check_that_is_cut_short_says_so_and_has_tried_every_case(labyrinthe, rows, monkeypatch):
    monkeypatch.setattr(check_limits, "USUAL", check_limits.USUAL._replace(seconds=0))
    (row,) = rows(MARKING / "recursive.py", "--promise", "some")
    assert failed(row) == ["long"]
    write({"right.py": RIGHT})
    assert "no fault in 6 mazes (cut short)" in labyrinthe("check", "right.py").out


def test_only_the_chosen_cases_count(rows):
    (row,) = rows(MARKING / "expects_a_way_out.py", "--cases", "Loops, perfect")
    assert (row["cases"], row["score"]) == ({"perfect": None, "loops": None}, 1)


def test_a_failure_has_the_step_at_which_it_goes_wrong(tmp_path):
    write({tmp_path / "a.py": ONE_EXIT.replace("exits[0]", "exits[-1]")})
    maze = drawn("D S S")
    (result,) = finish(check(HandIn("a", str(tmp_path / "a.py")), Terms(maze=maze))).results
    assert words(result.judgement.reason).endswith("It went past the exit at (2, 0).")
    assert result.step == 4 + 4  # four places explored, then the fourth of its path


def test_an_estimate_is_blamed_where_there_is_a_secret_passage():
    hand_in = HandIn("a", str(CASES / "programs" / "marks_when_pushed.py"))
    costs = finish(
        check(hand_in, Terms(Promise.CHEAPEST, drawn("#####", "#D S#", "#===#", "#####")))
    )
    assert "Secret passages are free" in str(costs.judgement.reason)


def test_a_mouse_that_needs_diagonals_is_neither_failed_nor_passed(labyrinthe):
    write({"mouse.py": "print('turnRight45', flush=True)\ninput()"})
    answer = labyrinthe("check", f"mms:{quoted(sys.executable)} -S mouse.py", "--json")
    (row,) = json.loads(answer.out)
    assert (row["fault"], row["score"], set(row["cases"].values())) == (
        "untried",
        None,
        {"untried"},
    )
    assert "no fault of the mouse" in answer.err


def test_a_folder_named_like_an_algorithm_is_the_folder(rows):
    write({"astar/ann.py": "def solve(maze): pass"})
    assert [(each["name"], each["score"]) for each in rows("astar", "--cases=perfect")] == [
        ("ann.py", 0)
    ]


@pytest.mark.parametrize("whats", [["class"], ["class/ann.py", "class/queue.py"]])
def test_hand_ins_neither_shadow_nor_overwrite_each_other(rows, whats):
    ann = "from queue import Queue\nimport tools\nopen('solution.txt', 'w').write('mine')\n"
    ann += RIGHT.replace("(maze):", "(maze):\n    Queue(), tools.HELP")
    files = {"ann.py": ann, "queue.py": "x = 1", "tools.py": "HELP = 1", "solution.txt": "Bob's"}
    write({f"class/{name}": text for name, text in files.items()})
    first, *_ = rows(*whats, "--cases=perfect")
    assert (first["score"], first["remarks"]) == (1, [])
    assert {each.name: each.read_text() for each in Path("class").iterdir()} == files


def test_an_untidy_zip_gives_one_row_and_one_sheet_for_each_student(labyrinthe):
    def of(name, number=1):
        return f"TP3/{name}_{number}_assignsubmission_file_"

    evil = "def solve(maze): raise Exception('<script>')"
    files = {
        of("=Ann <b>") + "/tp.py": evil,
        of("Bob") + "/old.py": ONE_EXIT,
        of("Bob") + "/tp.py": RIGHT,
        of("Bob") + "/notes.txt": "Dear teacher",
        of("Bob", 2) + "/tp.zip": zipped({"../../tp/tp.py.txt": ONE_EXIT, "__MACOSX/._tp": "x"}),
        of("Chloé") + "main.py": "from tools import solve",
        of("Chloé") + "tools.py": RIGHT,
        of("Dan") + "/": "",
        of("Eve") + "/Main.java": "class Main {}",
        of("Fay") + "/tp.zip": zipped({"tp.py": RIGHT})[:50],
        of("Gus") + "/tp.py": "def solve(maze): pass",
        of("Gus") + "/solution.txt": "#####\n#D+S#\n#####\n",
        of("Hal") + "/solution.txt": "#####\n#D+S#\n#####\n",
        "__MACOSX/._TP3": "x",
    }
    Path("class.zip").write_bytes(zipped(files))
    labyrinthe("check", "class.zip", "--promise=fewest", "--cases=perfect,exits", "-o", "out")
    marks = list(csv.DictReader(io.StringIO(Path("out/marks.csv").read_text("utf-8"))))
    assert [(each["name"], each["exits"], each["score"], each["file"]) for each in marks] == [
        ("'=Ann <b>", "0", "0.0", "tp.py"),
        ("Bob (1)", "1", "1.0", "tp.py"),
        ("Bob (2)", "0", "0.5", "tp.zip/tp/tp.py"),
        ("Chloé", "1", "1.0", "tools.py"),
        ("Dan", "0", "0.0", ""),
        ("Eve", "0", "0.0", ""),
        ("Fay", "0", "0.0", ""),
        ("Gus", "0", "0.0", "tp.py"),
        ("Hal", "0", "0.0", ""),
    ]
    for row, cause in zip(marks[4:7], ("empty", "“run:”", "damaged"), strict=True):
        assert cause in row["reason"]
    sheets = {each.stem: each.read_text("utf-8") for each in Path("out").glob("*.html")}
    assert len(sheets) == len(marks)
    assert "&lt;script&gt;" in sheets["Ann-b"] and "<script" not in sheets["Ann-b"]
    assert "<b>" not in sheets["Ann-b"]
    assert sheets["Bob-2"].count("<svg") == 2 and "1 of 2" in sheets["Bob-2"]
    assert "<svg" not in sheets["Bob-1"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"ann.py": RIGHT})[:-30], "damaged"),
        (zipped({}), "holds no program"),
    ],
    ids=["cut", "empty"],
)
def test_a_bad_zip_is_refused(labyrinthe, content, cause):
    Path("class.zip").write_bytes(content)
    answer = labyrinthe("check", "class.zip")
    assert (answer.status, answer.out) == (2, "")
    assert cause in answer.err


@pytest.mark.parametrize(
    "raw", ["LOÏC Hélène".encode("cp850"), "LOI\u0308C He\u0301le\u0300ne".encode()]
)
def test_accents_survive_a_zip_that_does_not_state_its_encoding(rows, raw):
    stand_in = "x" * len(raw)
    content = zipped({f"{stand_in}/notes.doc": "", "Bob/notes.doc": ""})
    Path("class.zip").write_bytes(content.replace(stand_in.encode(), raw))
    assert [each["name"] for each in rows("class.zip")] == ["Bob", "LOÏC Hélène"]


def test_a_file_too_large_to_copy_costs_no_marks(rows, monkeypatch):
    monkeypatch.setattr(file_trees, "HAND_IN_MEGABYTES", 1)
    write({"class/ann/tp.py": RIGHT, "class/ann/film.mp4": "x" * (2 << 20), "class/bob.txt": ""})
    ann, _ = rows("class", "--cases=perfect")
    assert ann["score"] == 1 and "film.mp4" in ann["remarks"][0]


def test_marking_shows_progress_and_leaves_nothing_when_stopped(tmp_path, monkeypatch):
    write({tmp_path / "class/ann.py": RIGHT, tmp_path / "class/bob.py": "while 1: pass\n" + RIGHT})
    (tmp_path / "tmp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "tmp"))
    job, shares = check_all(listing_of([str(tmp_path / "class")]).entries), [0]
    while len(set(shares)) < 4:
        shares.append(next(job))
    assert list((tmp_path / "tmp").iterdir())
    job.close()
    del job
    assert shares == sorted(shares) and shares[-1] < 1
    assert not list((tmp_path / "tmp").iterdir())


def test_marks_in_french_need_no_widgets(tmp_path):
    write({tmp_path / "class/ann.py": ONE_EXIT, tmp_path / "class/bob.py": "def solve(:"})
    arguments = ["check", "class", "--cases=exits", "--language=fr", "-o", "out"]
    command = [sys.executable, "-X", "importtime", "-m", "app", *arguments]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "QtCore" in run.stderr and "QtWidgets" not in run.stderr and "QtGui" not in run.stderr
    assert (tmp_path / "out/notes.csv").read_text("utf-8-sig").startswith("nom;promesse;")
    assert "Votre chemin" in (tmp_path / "out/ann.html").read_text("utf-8")

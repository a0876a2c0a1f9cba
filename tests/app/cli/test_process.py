"""What only a whole process shows: its imports, signals, pipes and terminal."""

import os
import pty
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE
from time import sleep

import pytest

from tests.core.school.programs.kit import eventually

ROOT = Path(__file__).parents[3]
MAZE = str(ROOT / "mazes" / "lab1.txt")
# Buffered, as a user's output is.
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": ""}
ENDLESS = "aldous-broder", "--size", "1000x1000"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses signals and /dev/full")


@contextmanager
def started(*arguments, python=(), env=(), **options):
    """In a group of its own, like a shell's job."""
    with subprocess.Popen(
        [sys.executable, *python, "-m", "app", *arguments],
        env=ENVIRONMENT | dict(env),
        start_new_session=True,
        **{"stdout": PIPE, "stderr": PIPE} | options,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def ending(process):
    """The pipes close only once every worker has gone too."""
    out, err = process.communicate(timeout=60)
    return process.returncode, out, err


@pytest.mark.parametrize(
    "command",
    [["generate"], ["solve", MAZE], ["list"], ["info", MAZE], ["compare", MAZE], ["study"]],
    ids=lambda command: command[0],
)
def test_a_command_that_draws_nothing_imports_no_qt(command):
    with started(*command, python=["-X", "importtime"]) as process:
        status, _, imports = ending(process)
    assert status == 0
    assert b"numpy" in imports
    assert b"PySide6" not in imports


def test_redirected_output_is_utf_8_in_any_locale():
    with started("solve", MAZE, "--style", "unicode", env={"PYTHONIOENCODING": "ascii"}) as process:
        assert ending(process)[1].decode().startswith("███")


@pytest.mark.parametrize("command", [["list"], ["generate", "--size", "300x300"]])
def test_a_closed_pipe_ends_quietly(command):
    with started(*command) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_a_closed_pipe_does_not_cost_a_study_its_file(tmp_path):
    with started("study", "--seeds", "2", "-o", "trials.csv", cwd=tmp_path) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
    assert (tmp_path / "trials.csv").read_text().count("\n") == 3


def test_a_full_disk_gets_one_line():
    with Path("/dev/full").open("w") as full, started("solve", MAZE, stdout=full) as process:
        status, _, err = ending(process)
    assert (status, err) == (2, b"labyrinthe: Cannot write the result: No space left on device.\n")


def test_a_closed_input_gets_one_line():
    with started("solve", "-", preexec_fn=lambda: os.close(0)) as process:
        assert ending(process) == (2, b"", b"labyrinthe: Standard input is closed.\n")


@pytest.mark.parametrize(
    ("command", "label"), [(["generate", "-a"], b"Generating"), (["study", "-g"], b"Studying")]
)
def test_a_long_job_shows_progress_on_a_terminal_and_ctrl_c_ends_it(command, label, tmp_path):
    screen, terminal = pty.openpty()
    with started(*command, *ENDLESS, "-o", "out.txt", stderr=terminal, cwd=tmp_path) as process:
        os.close(terminal)
        shown = b""
        while label not in shown:
            shown += os.read(screen, 4096)
        os.killpg(process.pid, signal.SIGINT)
        with suppress(OSError):  # how a terminal says that its last writer has gone
            while True:
                shown += os.read(screen, 4096)
        assert ending(process)[:2] == (130, b"")
    os.close(screen)
    assert b"Traceback" not in shown
    assert b"\x1b[?25h" in shown  # the cursor is back
    assert not list(tmp_path.iterdir())


def test_no_progress_is_shown_away_from_a_terminal():
    with started("generate", "-a", "kruskal", "--size", "450x450", "--seed", "1") as process:
        assert ending(process)[::2] == (0, b"")


def test_ctrl_c_while_a_studys_workers_start_ends_quietly(tmp_path):
    # Holds each worker in its start-up, where a real one spends too little time to aim at.
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys, time\n"
        "if '--multiprocessing-fork' in sys.orig_argv:\n"
        "    os.write(1, b'starting')\n"
        "    time.sleep(60)\n"
    )
    with started("study", "--seeds", "1", env={"PYTHONPATH": f"{tmp_path}:{ROOT}"}) as process:
        assert process.stdout.read(8) == b"starting"
        # The parent is frozen meanwhile, or it could kill a worker before that worker complains.
        process.send_signal(signal.SIGSTOP)
        os.killpg(process.pid, signal.SIGINT)
        sleep(0.2)
        process.send_signal(signal.SIGCONT)
        assert ending(process) == (130, b"", b"\n")


@pytest.mark.parametrize("to_the_group", [False, True])
@pytest.mark.parametrize(
    ("command", "label"),
    [
        (["worksheet", "-n", "500", "--size", "12", "-o", "out.pdf"], b"Drawing"),
        (["study", "-o", "out.csv", "-g", *ENDLESS], b"Studying"),
    ],
    ids=["worksheet", "study"],
)
def test_sigterm_leaves_no_file_no_traceback_and_no_process(command, label, to_the_group, tmp_path):
    screen, terminal = pty.openpty()
    with started(*command, stderr=terminal, cwd=tmp_path) as process:
        os.close(terminal)
        shown = b""
        while label not in shown:
            shown += os.read(screen, 4096)
        (os.killpg if to_the_group else os.kill)(process.pid, signal.SIGTERM)
        with suppress(OSError):
            while True:
                shown += os.read(screen, 4096)
        assert ending(process)[:2] == (143, b"")
    os.close(screen)
    assert b"Traceback" not in shown and b"Warning" not in shown
    assert not list(tmp_path.iterdir())


def test_a_killed_study_takes_its_workers_with_it(tmp_path):
    program = "def generate(grid):\n    open('begun', 'w').close()\n    while True: pass"
    (tmp_path / "mine.py").write_text(program)
    with started("study", "-g", "mine.py", "--size", "500", cwd=tmp_path) as process:
        assert eventually((tmp_path / "begun").exists)
        process.kill()
        assert b"Traceback" not in ending(process)[2]


@pytest.mark.parametrize("instead", ["pass", "raise SystemError"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_whose_exception_qt_loses_still_ends_the_command(number, instead, tmp_path):
    # As PySide does when the signal comes while it converts an enum, which is too brief to aim at.
    (hook := tmp_path / "sitecustomize.py").write_text(
        "import signal, core.files as files\n"
        "def losing(path, making, save_job=files.save_job):\n"
        "    def job():\n"
        f"        try: signal.raise_signal({number:d})\n"
        f"        except BaseException: {instead}\n"
        "        return (yield from making)\n"
        "    return save_job(path, job())\n"
        "files.save_job = losing\n"
    )
    env = {"PYTHONPATH": f"{tmp_path}:{ROOT}"}
    with started("worksheet", "-n", "1", "-o", "out.pdf", env=env, cwd=tmp_path) as process:
        status, _, errors = ending(process)
    assert (status, errors.strip()) == (128 + number, b"")
    assert [each for each in tmp_path.iterdir() if each.is_file()] == [hook]


@pytest.mark.parametrize("library", ["libxcb-icccm.so.4", "libEGL.so.1"])
def test_a_library_that_qt_cannot_load_is_named(library, tmp_path):
    (tmp_path / library).write_text("not a library" * 100)
    env = {"LD_LIBRARY_PATH": str(tmp_path), "QT_QPA_PLATFORM": "xcb", "DISPLAY": ""}
    with started(env=env) as process:
        status, _, err = ending(process)
    assert status == 2 and library.encode() in err and err.count(b"\n") == 1

"""`make windows-check`: installs, uses, upgrades and removes the Windows build under Wine."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab

from tools.installer.paths import BUILD, FOLDER, ROOT, SETUP, TEST_PACKAGES, ZIP

PREFIX = BUILD / "wine"
DRIVE = PREFIX / "drive_c"
INSTALLED = DRIVE / "Élève Zoé" / "Mes programmes"
WORK = DRIVE / "Élève Zoé" / "TP n°1"
SCREENSHOT = BUILD / "window.png"
PYTHON = INSTALLED / "runtime" / "python.exe"
PACKAGES = INSTALLED / "runtime" / "Lib" / "site-packages"
COMMAND = INSTALLED / "labyrinthe.exe"

# Those that touch processes, files, encodings and limits.
TESTS = (
    "tests/core/test_files.py",
    "tests/core/test_pool.py",
    "tests/core/test_spreadsheet.py",
    "tests/core/formats/test_sources.py",
    "tests/core/school/programs/test_bad_programs.py",
    "tests/core/school/programs/test_commands.py",
    "tests/app/cli/test_bad_input.py",
    "tests/app/cli/test_windows.py",
    "tests/app/window/test_keeping_work.py",
)

LEFT_OUT = (
    # These read megabytes or thousands of files, alike on any system, and take minutes under Wine.
    *("megabyte", "mutated", "many_chunks"),
    # Asked for another process's processor time, Wine 8 gives the caller's own.
    "misspelt_request",
)

# Python's C runtime replaces Wine's, which numpy cannot use. Wine 8's WMI (wbemprox) crashes
# Python's `platform` module. The others would open dialogs, or write to the Linux desktop's menu.
_DLL_OVERRIDES = "ucrtbase=n,b;wbemprox,mscoree,mshtml,winedbg.exe,winemenubuilder.exe="


class CheckError(Exception):
    """A step has failed. The later ones are still tried, since a whole run is long."""


def expect(condition: object, failure: str) -> None:
    if not condition:
        raise CheckError(failure)


def on_windows(path: Path) -> str:
    return "\\".join(("C:", *path.relative_to(DRIVE).parts))


def wine(*command: str | Path, status: int = 0, **environment: str) -> str:
    """Run a Windows program in the work folder, expect this exit status, and return its output."""
    words = [on_windows(each) if isinstance(each, Path) else each for each in command]
    done = subprocess.run(
        ["wine64", *words],
        cwd=WORK,
        env=os.environ | environment,
        input="",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=3600,
    )
    expect(done.returncode == status, f"{words} gave {done.returncode}:\n{done.stdout}")
    return done.stdout


def wait_until(condition: Callable[[], object], failure: str) -> None:
    deadline = time.monotonic() + 300
    while not condition():
        expect(time.monotonic() < deadline, failure)
        time.sleep(1)


def run_setup(status: int = 0) -> None:
    # /D= takes the rest of the line without quotes, which Wine would put around a space.
    wine(DRIVE / SETUP.name, "/S", *f"/D={on_windows(INSTALLED)}".split(), status=status)


def files_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def shortcuts() -> list[Path]:
    return list(DRIVE.glob("users/*/AppData/Roaming/Microsoft/Windows/Start Menu/*/Labyrinthe.lnk"))


def install() -> None:
    shutil.copy(SETUP, DRIVE)
    run_setup()
    wanted = files_in(FOLDER) | {Path("uninstall-labyrinthe.exe")}
    expect(files_in(INSTALLED) == wanted, "the installed files are not those that were built")
    expect(shortcuts(), "there is no entry in the Start menu")
    shutil.copy(Path(__file__).with_name("probe.py"), WORK)
    shutil.copy(Path(__file__).with_name("sitecustomize.py"), PACKAGES)


def import_every_module() -> None:
    wine(PYTHON, "probe.py", "imports")


def run_tests() -> None:
    """The tests are copied without the source, so it is the installed program that they test."""
    for name in "tests", "mazes":
        shutil.copytree(ROOT / name, WORK / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", WORK)
    packages = shutil.copytree(TEST_PACKAGES, DRIVE / "test-packages")
    chosen = f"not ({' or '.join(LEFT_OUT)})"
    output = wine(
        PYTHON,
        "-m",
        "pytest",
        "-q",
        "--tb=short",
        "-k",
        chosen,
        *TESTS,
        PYTHONPATH=on_windows(packages),
    )
    print(" ", output.splitlines()[-1])


def run_commands() -> None:
    wine(COMMAND, "generate", "--seed", "1", "--size", "8x6", "-o", "dédale 1.txt")
    wine(COMMAND, "export", "dédale 1.txt", "--title", "Zoé", "-o", "dédale 1.pdf")
    pdf = (WORK / "dédale 1.pdf").read_bytes()
    expect(pdf.startswith(b"%PDF") and b"/FontFile" in pdf, "the PDF has no text")
    study = wine(COMMAND, "study", "-g", "prim", "-s", "astar", "--size", "6", "--seeds", "4")
    expect("astar" in study, f"study printed:\n{study}")
    (WORK / "élève 1.py").write_text("import numpy\ndef solve(maze): return [maze.start] * 2 + 1")
    shutil.copy(ROOT / "tests/cases/programs/right_breadth_first.py", WORK / "élève 2.py")
    # Another Python's settings, as a school's computer may have, must not matter.
    marks = wine(COMMAND, "check", "élève*.py", status=1, PYTHONHOME="C:\\Python27")
    expect("TypeError" in marks and "élève 2.py" in marks, f"check printed:\n{marks}")


def run_from_zip() -> None:
    shutil.unpack_archive(ZIP, DRIVE / "Clé USB")
    command = DRIVE / "Clé USB" / FOLDER.name / COMMAND.name
    expect('"solved"' in wine(command, "solve", "dédale 1.txt", "--json"), "it solved nothing")


def open_lesson() -> None:
    """Open a lesson as a double click does. While it is open, the installer must refuse."""
    lesson = WORK / "leçon 1.lesson"
    shutil.copy(ROOT / "resources/lessons/6-astar.lesson", lesson)
    # Windows lays the user's file types over the machine's. Wine 8 reads only the machine's.
    wine("reg", "copy", "HKCU\\Software\\Classes", "HKLM\\Software\\Classes", "/s", "/f")
    start = "wine64", "start", on_windows(lesson)
    subprocess.run(start, cwd=WORK, check=True)  # with no pipe, which the window would keep open
    wine(PYTHON, "probe.py", "wait")
    run_setup(status=2)
    picture = ImageGrab.grab(xdisplay=os.environ["DISPLAY"])
    picture.save(SCREENSHOT)
    expect(picture.getcolors(200) is None, f"nothing is painted: see {SCREENSHOT}")
    wine(PYTHON, "probe.py", "close")
    print("  Look at", SCREENSHOT.relative_to(ROOT))


def upgrade_and_remove() -> None:
    for file in list(PACKAGES.rglob("sitecustomize.*")):  # with its compiled copy
        file.unlink()
    own_file = PACKAGES / "app/mazes/le mien.txt"
    own_file.write_text("mine")
    damaged = PACKAGES / "core/maze.py"
    damaged.write_text("raise SystemExit(5)")
    run_setup()
    wine(COMMAND, "solve", "dédale 1.txt")

    wine(INSTALLED / "uninstall-labyrinthe.exe", "/S")
    # It carries on in a copy of itself, and the Start menu is among the last things that it does.
    wait_until(lambda: not shortcuts(), "the entry in the Start menu is still there")
    left = files_in(INSTALLED)
    expect(left == {own_file.relative_to(INSTALLED)}, f"it left {sorted(left)[:10]}")
    for key in "Classes\\.lesson", "Microsoft\\Windows\\CurrentVersion\\Uninstall\\Labyrinthe":
        wine("reg", "query", f"HKCU\\Software\\{key}", status=1)
    expect(
        list(DRIVE.glob("users/*/AppData/Roaming/labyrinthe/window.ini")), "the settings are gone"
    )


@contextmanager
def fresh_windows() -> Iterator[None]:
    """Make a new Wine prefix, and a screen of its own."""
    shutil.rmtree(PREFIX, ignore_errors=True)
    WORK.mkdir(parents=True)
    xvfb = "Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-noreset"
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True, env={}) as screen:
        assert screen.stdout
        os.environ.update(
            DISPLAY=f":{screen.stdout.readline().strip()}",
            WINEPREFIX=str(PREFIX),
            WINEDEBUG="-all",
            WINEDLLOVERRIDES=_DLL_OVERRIDES,
            LC_ALL="C.UTF-8",
        )
        try:
            subprocess.run(["wineserver", "--persistent"], check=True)  # or each step would boot it
            subprocess.run(["wine64", "wineboot"], cwd=WORK, stderr=subprocess.DEVNULL, check=True)
            yield
        finally:
            subprocess.run(["wineserver", "--kill"])
            screen.terminate()


def main() -> None:
    failed = []
    with fresh_windows():
        for step in (
            install,
            import_every_module,
            run_tests,
            run_commands,
            run_from_zip,
            open_lesson,
            upgrade_and_remove,
        ):
            start = time.monotonic()
            try:
                step()
            except CheckError as error:
                failed.append(step.__name__)
                print(error)
            result = "FAILED" if step.__name__ in failed else "passed"
            print(f"{step.__name__}: {result} in {time.monotonic() - start:.0f} s", flush=True)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()

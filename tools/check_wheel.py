"""Installs the project outside the checkout, from a wheel and from a git URL, and uses it."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
import venv
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
SOURCES = "app", "core", "docs", "mazes", "resources", "pyproject.toml", "README.md"

_USE_THE_WINDOW = """
import sys
from app import bundled_files
from app.window import launch
from core.catalogue import SOLVERS

assert bundled_files.__file__.startswith(sys.prefix), "this is the checkout, not the installed copy"
application = launch.start_application()
window = launch.open_window(next(iter(bundled_files.examples())), SOLVERS.choose("astar"))
launch.finish_launch(window)
for name in "language:fr", "to_end":
    window.actions_by_name[name].trigger()
while not window.watch.clock.at_end:
    application.processEvents()
assert window.watch.banner.headline.whole.startswith("Résolu")
assert not window.actions_by_name["open"].icon().pixmap(16).isNull()
assert not window.windowIcon().pixmap(32).isNull()
assert bundled_files.resource("labyrinthe.desktop").is_file()
"""


def _run(folder: Path, *command: str | Path) -> str:
    settings = {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(folder)}
    done = subprocess.run(
        command, cwd=folder, env=os.environ | settings, capture_output=True, text=True, timeout=120
    )
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def _clean_copy(folder: Path) -> Path:
    """A repository of the working tree, so that uncommitted changes are checked too."""
    folder.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    shutil.copy(ROOT / ".gitignore", folder)
    _run(folder, "git", "init", "-q")
    _run(folder, "git", "add", ".")
    _run(folder, "git", "-c", "user.name=check", "-c", "user.email=", "commit", "-qm", "Check")
    return folder


def _install_and_use(folder: Path, requirement: str) -> None:
    venv.create(folder)
    python = folder / "bin" / "python"
    _run(
        folder, sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", requirement
    )
    # The dependencies are borrowed from this environment, and not downloaded twice more.
    (next(folder.glob("lib/*/site-packages")) / "borrowed.pth").write_text(
        sysconfig.get_path("purelib")
    )
    shutil.copy(ROOT / "mazes" / "lab1.txt", folder)
    if '"status": "solved"' not in _run(folder, "bin/labyrinthe", "solve", "lab1.txt", "--json"):
        sys.exit("the installed command did not solve a maze")
    _run(folder, "bin/labyrinthe", "--version")
    _run(folder, "bin/labyrinthe-window", "--help")
    _run(folder, python, "-c", _USE_THE_WINDOW)


def _check_contents(wheel: Path, source: Path) -> None:
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    settings = tomllib.loads((source / "pyproject.toml").read_text())["tool"]["setuptools"]
    wanted = {
        package.replace(".", "/") + name.removeprefix(folder)
        for package, folder in settings["package-dir"].items()
        for name in _run(source, "git", "ls-files", folder).splitlines()
        if not name.endswith(".ts")
    }
    if packed != wanted:
        sys.exit(f"the wheel lacks {sorted(wanted - packed)} and adds {sorted(packed - wanted)}")


def build_wheel(scratch: Path) -> Path:
    """Build from a copy in `scratch/source`, where no file of an earlier build can get in."""
    source = _clean_copy(scratch / "source")
    _run(scratch, sys.executable, "-m", "pip", "wheel", "--no-deps", source)
    wheel = next(scratch.glob("*.whl"))
    _check_contents(wheel, source)
    return wheel


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        _install_and_use(scratch / "from-wheel", str(build_wheel(scratch)))
        _install_and_use(scratch / "from-git", f"git+{(scratch / 'source').as_uri()}")
    print("The wheel and the git URL both install and work.")


if __name__ == "__main__":
    main()

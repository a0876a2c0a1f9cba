"""`make installer`: assembles a Windows Python with Labyrinthe in it, then packs that folder."""

import io
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from importlib.metadata import distributions
from importlib.resources import files
from pathlib import Path

from packaging.utils import canonicalize_name
from PIL import Image, ImageQt
from PySide6.QtGui import QImage

from app import __version__
from tools.check_wheel import build_wheel
from tools.installer.downloads import install_linux_python, install_wheels, install_windows_python
from tools.installer.licences import gather_licences
from tools.installer.paths import BUILD, FOLDER, ROOT, SETUP, TEST_PACKAGES, ZIP
from tools.installer.pins import pin_problems, read_pins
from tools.installer.trimming import trim

MAX_MEGABYTES = 100
HERE = Path(__file__).parent
RUNTIME = FOLDER / "runtime"
PACKAGES = RUNTIME / "Lib" / "site-packages"
ICON, SIDE_PICTURE, REMOVALS = BUILD / "icon.ico", BUILD / "side.bmp", BUILD / "removals.nsh"


def assemble() -> None:
    shutil.rmtree(BUILD, ignore_errors=True)
    install_windows_python(RUNTIME)
    pins = read_pins("wheel-pins.txt")
    with tempfile.TemporaryDirectory() as scratch:
        install_wheels([*pins, str(build_wheel(Path(scratch)))], PACKAGES)
    _check_pins(pins)
    install_wheels(read_pins("test-pins.txt"), TEST_PACKAGES)  # so that the check needs no network
    gather_licences(RUNTIME, PACKAGES, FOLDER / "licences")
    trim(RUNTIME, PACKAGES)
    _draw_pictures()
    _add_launchers()
    _compile()


def _check_pins(pins: list[str]) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wheels = distributions(path=[str(PACKAGES)])
    needs = {str(canonicalize_name(each.name)): each.requires or [] for each in wheels}
    if problems := pin_problems(project["dependencies"], pins, needs.__getitem__):
        sys.exit("\n".join(["Correct tools/installer/wheel-pins.txt:", *problems]))


def _draw_pictures() -> None:
    svg = (ROOT / "resources" / "labyrinthe.svg").read_bytes()
    icon = ImageQt.fromqimage(
        QImage.fromData(svg.replace(b"<svg", b'<svg width="256" height="256"'))
    )
    icon.save(ICON)
    side = Image.new("RGBA", (328, 628), "white")  # twice the size that NSIS shows
    side.alpha_composite(icon.convert("RGBA"), (48, 48))
    side.convert("RGB").save(SIDE_PICTURE)


def _add_launchers() -> None:
    """Both find Python from their own folder, so the whole can be moved."""
    shutil.copy(HERE / "start.py", RUNTIME)
    _run_nsis("launcher.nsi")
    # The command is made as pip makes one: distlib's launcher, an interpreter line, then a zip.
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.write(HERE / "start.py", "__main__.py")
    launcher = files("distlib").joinpath("t64.exe").read_bytes()
    interpreter = b"#!<launcher_dir>\\runtime\\python.exe -I\r\n"
    (FOLDER / "labyrinthe.exe").write_bytes(launcher + interpreter + script.getvalue())


def _compile() -> None:
    """Compile every module now, since a launch from a read-only folder could never keep any."""
    python = install_linux_python(BUILD / "linux-python")
    # By hash, because a zip or a USB stick does not keep a file's exact time.
    options = "-q", "-j0", "--invalidation-mode=checked-hash", "-s", str(FOLDER)
    subprocess.run([python, "-I", "-m", "compileall", *options, RUNTIME / "Lib"], check=True)


def _run_nsis(script: str, **values: object) -> None:
    values |= {"VERSION": __version__, "FOLDER": FOLDER, "ICON": ICON}
    definitions = (f"-D{name}={value}" for name, value in values.items())
    command = "makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8"
    subprocess.run([*command, *definitions, HERE / script], check=True)


def _removal(path: Path) -> str:
    """The uninstaller's line for a file or a folder. `RMDir` leaves a folder that is not empty."""
    name = "\\".join(("$INSTDIR", *path.relative_to(FOLDER).parts))
    if path.name == "__pycache__":
        return f'RMDir /r "{name}"\n'
    return f'{"RMDir" if path.is_dir() else "Delete"} "{name}"\n'


def pack() -> None:
    paths = sorted(FOLDER.rglob("*"), reverse=True)  # a folder comes after its contents
    lines = (_removal(path) for path in paths if path.parent.name != "__pycache__")
    REMOVALS.write_text("".join(lines), "utf-8")
    size = sum(path.stat().st_size for path in paths if path.is_file())
    SETUP.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(ZIP, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in reversed(paths):
            archive.write(path, path.relative_to(BUILD))
    _run_nsis(
        "setup.nsi",
        OUTPUT=SETUP,
        SIDE_PICTURE=SIDE_PICTURE,
        REMOVALS=REMOVALS,
        KILOBYTES=size // 1024,
    )
    for file in SETUP, ZIP:
        print(f"{file.relative_to(ROOT)}: {file.stat().st_size / 1e6:.0f} MB")
    print(f"Installed: {size / 1e6:.0f} MB")
    if SETUP.stat().st_size > MAX_MEGABYTES * 1e6:
        SETUP.unlink()
        sys.exit(f"The installer is past its limit of {MAX_MEGABYTES} MB.")


if __name__ == "__main__":
    assemble()
    print("Compressing, which takes a few minutes.", flush=True)
    pack()

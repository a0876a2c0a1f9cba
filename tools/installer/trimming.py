"""Removes from the Windows Python what is never loaded. The standard library and numpy stay."""

import re
import shutil
import sys
from pathlib import Path

import pefile

_UNUSED_IN_PYTHON = (
    *("**/*.pdb", "**/*.lib", "**/*.dll.a", "**/__pycache__", "CACHEDIR.TAG", "conda-meta"),
    *("etc", "include", "libs", "Scripts", "Tools", "DLLs/_test*", "Lib/test", "Lib/*/idle_test"),
    *("Library/include", "Library/lib/cmake", "Library/lib/nmake", "Library/lib/pkgconfig"),
    *("Library/lib/*.sh", "Library/lib/tdbc*", "Library/lib/tk8.6/demos", "Library/bin/*.exe"),
    # Second copies of the C runtime, which is also beside python.exe.
    *("Library/bin/api-ms-*", "Library/bin/ucrtbase.dll", "Library/bin/vc*", "Library/bin/msvc*"),
)
_UNUSED_IN_PACKAGES = (
    *("bin", "**/*.pyi", "**/*.pxd", "**/*.pyx", "**/direct_url.json", "*.dist-info/RECORD"),
    *("numpy/**/tests", "scipy/**/tests", "pyqtgraph/examples", "PIL/_avif.*"),
)
_UNUSED_SCIPY = (
    *("cluster", "datasets", "differentiate", "fftpack", "integrate", "interpolate", "io"),
    *("odr", "optimize", "signal", "stats"),
)
# pyqtgraph imports the first three, and `make windows-check` drives the window with QtTest.
_OTHER_QT_MODULES = {"QtOpenGL", "QtOpenGLWidgets", "QtSvg", "QtTest"}
_QT_FILES = (
    *("*.py", "support/*.py", "translations/qtbase_fr.qm", "plugins/iconengines/qsvgicon.dll"),
    *("plugins/platforms/qwindows.dll", "plugins/platforms/qoffscreen.dll"),
    *(f"plugins/imageformats/q{name}.dll" for name in ("gif", "ico", "jpeg", "svg", "webp")),
)


def trim(runtime: Path, packages: Path) -> None:
    ours = (file for name in ("app", "core") for file in (packages / name).rglob("*.py"))
    source = "\n".join(file.read_text("utf-8") for file in ours)
    for name in _UNUSED_SCIPY:
        if re.search(rf"scipy\.{name}\b|from scipy import .*\b{name}\b", source):
            sys.exit(f"The program now uses scipy.{name}: keep it in tools/installer/trimming.py.")
        _remove(packages, f"scipy/{name}")
    for pattern in _UNUSED_IN_PYTHON:
        _remove(runtime, pattern)
    for pattern in _UNUSED_IN_PACKAGES:
        _remove(packages, pattern)
    _trim_qt(packages / "PySide6", set(re.findall(r"PySide6\.(Qt\w+)", source)))


def _remove(folder: Path, pattern: str) -> None:
    for path in list(folder.glob(pattern)):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def _trim_qt(folder: Path, modules: set[str]) -> None:
    """Keep these modules, a few plug-ins, and every DLL that they load."""
    waiting = [folder / f"{name}.pyd" for name in modules | _OTHER_QT_MODULES]
    waiting += (file for pattern in _QT_FILES for file in folder.glob(pattern))
    libraries = {file.name.lower(): file for file in folder.glob("*.dll")}
    kept = set()
    while waiting:
        kept.add(file := waiting.pop())
        if file.suffix in (".dll", ".pyd"):
            waiting += (libraries.pop(name) for name in _imported_dlls(file) if name in libraries)
    for path in sorted(folder.rglob("*"), reverse=True):  # a folder comes after its contents
        if path.is_file() and path not in kept:
            path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()


def _imported_dlls(file: Path) -> set[str]:
    with pefile.PE(file, fast_load=True) as binary:
        imports = [pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]]
        binary.parse_data_directories(imports, import_dllnames_only=True)
        return {each.dll.decode().lower() for each in binary.DIRECTORY_ENTRY_IMPORT}

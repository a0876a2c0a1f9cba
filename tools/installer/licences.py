"""Gathers the licence of everything that is shipped into one folder."""

import json
import shutil
from importlib.metadata import distributions
from pathlib import Path

from tools.installer.qt_notices import NOTICES

_PREFACE = """\
Labyrinthe ships with the software below. Each one's licence is in the folder of its name.

Qt, PySide6 and shiboken6 are used under the GNU Lesser General Public License, version 3. They
are unchanged, and you may replace them, in runtime/Lib/site-packages. Their source is at
https://download.qt.io/official_releases/. The folder "Code bundled in Qt" has the notices of the
code that Qt includes, from Qt's documentation. Some of that code is only used on other systems.

"""
_LICENCE_WORDS = "licen", "copying", "notice"


def gather_licences(runtime: Path, packages: Path, folder: Path) -> None:
    """Call this before trimming, which removes the records of the packages."""
    listed = []
    for file in (runtime / "conda-meta").glob("*.json"):
        record = json.loads(file.read_text("utf-8"))
        listed.append(f"{record['name']} {record['version']}: {record['license']}")
        texts = Path(record["extracted_package_dir"], "info", "licenses")
        if texts.is_dir():  # SQLite is in the public domain, and has none
            shutil.copytree(texts, folder / record["name"])
    for wheel in distributions(path=[str(packages)]):
        if wheel.name == "labyrinthe":
            continue
        listed.append(f"{wheel.name} {wheel.version}")
        (folder / wheel.name).mkdir()
        for path in wheel.files or ():
            if path.name.lower().startswith(_LICENCE_WORDS):
                shutil.copy(str(path.locate()), folder / wheel.name / "-".join(path.parts[1:]))
        if wheel.name.startswith(("PySide6", "shiboken6")):  # theirs is only the commercial one
            for name in "LGPL-3", "GPL-3":
                shutil.copy(
                    f"/usr/share/common-licenses/{name}", folder / wheel.name / f"{name}.txt"
                )
        if not any((folder / wheel.name).iterdir()):
            raise SystemExit(f"The wheel of {wheel.name} has no licence file.")
    for name, text in (
        ("Code bundled in Qt", NOTICES),
        ("Material Design Icons", packages / "app/resources/icons/LICENSE.txt"),
        ("NSIS", Path("/usr/share/doc/nsis/copyright")),
    ):
        listed.append(name)
        (folder / name).mkdir()
        shutil.copy(text, folder / name / "LICENSE.txt")
    readme = _PREFACE + "\n".join(sorted(listed, key=str.lower)) + "\n"
    (folder / "README.txt").write_text(readme, "utf-8", newline="\r\n")

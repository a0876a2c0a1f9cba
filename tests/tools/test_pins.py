import re
import tomllib

from tools.installer.paths import ROOT
from tools.installer.pins import pin_problems, read_pins
from tools.installer.qt_notices import NOTICES

NEEDS = {"plots": ["arrays>=2", "colours; os_name == 'nt'", "docs; extra == 'dev'"]}


def problems(*pins):
    wanted = ["Plots", "curses; sys_platform == 'linux'", "old; python_version < '3.12'"]
    return pin_problems(wanted, pins, lambda name: NEEDS.get(name, []))


def test_pins_are_held_to_what_windows_needs():
    assert problems("plots==1", "Arrays==2.1", "colours==1") == []
    assert sorted(problems("plots==1", "arrays==1.9", "curses==1")) == [
        "arrays>=2 is needed, but 1.9 is pinned.",
        "colours is needed, but has no pin.",
        "curses is pinned, but nothing needs it.",
    ]


def test_each_dependency_of_the_project_is_pinned_for_the_installer():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    found = pin_problems(project["dependencies"], read_pins("wheel-pins.txt"), lambda name: [])
    assert [each for each in found if "is needed" in each] == []


def test_qts_notices_are_those_of_the_pinned_series():
    (pin,) = (each for each in read_pins("wheel-pins.txt") if each.startswith("PySide6"))
    series = set(re.findall(r"\| Qt [\w ]+ (\d+\.\d+)\.\d+$", NOTICES.read_text("utf-8"), re.M))
    assert series == {pin.partition("==")[2].rpartition(".")[0]}

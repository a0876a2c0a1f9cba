"""Reads the pinned versions, and checks that they are just what the project depends on."""

from collections.abc import Callable, Iterable
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


def read_pins(name: str) -> list[str]:
    lines = (Path(__file__).parent / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def python_version() -> str:
    """The version of the Python that is shipped, such as 3.13.15."""
    return dict(pin.split()[:2] for pin in read_pins("conda-pins.txt"))["python"].lstrip("=")


def pin_problems(
    dependencies: Iterable[str], pins: Iterable[str], needs_of: Callable[[str], Iterable[str]]
) -> list[str]:
    """List each pin that is missing, wrong or unused. `needs_of` gives a package's own needs."""
    windows = {
        "os_name": "nt",
        "sys_platform": "win32",
        "platform_system": "Windows",
        "platform_machine": "AMD64",
        "python_version": python_version().rpartition(".")[0],
        "python_full_version": python_version(),
        "extra": "",
    }
    versions = {canonicalize_name(pin.split("==")[0]): pin.split("==")[1] for pin in pins}
    problems, used, waiting = [], set(), list(dependencies)
    while waiting:
        need = Requirement(waiting.pop())
        if need.marker and not need.marker.evaluate(windows):
            continue
        name = canonicalize_name(need.name)
        if name not in versions:
            problems.append(f"{need.name} is needed, but has no pin.")
            continue
        if versions[name] not in need.specifier:
            problems.append(
                f"{need.name}{need.specifier} is needed, but {versions[name]} is pinned."
            )
        if name not in used:
            used.add(name)
            waiting += needs_of(name)
    return problems + [
        f"{name} is pinned, but nothing needs it." for name in versions.keys() - used
    ]

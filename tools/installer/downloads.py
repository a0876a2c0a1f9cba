"""Fetches Python from conda-forge and wheels from PyPI. Both are cached for the next build."""

import asyncio
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import rattler

from tools.installer.pins import python_version, read_pins


def install_windows_python(folder: Path) -> None:
    pins = read_pins("conda-pins.txt")
    windows_10 = rattler.GenericVirtualPackage(
        rattler.PackageName("__win"), rattler.Version("10"), rattler.package.BuildString("0")
    )
    installed = asyncio.run(_install_conda(pins, folder, rattler.Subdir("win-64"), [windows_10]))
    if unpinned := sorted(installed - set(pins)):
        sys.exit(f"Add these to tools/installer/conda-pins.txt: {', '.join(unpinned)}")


def install_linux_python(folder: Path) -> Path:
    """Install the version that is shipped, but for this machine, and return its executable."""
    system = rattler.VirtualPackage.detect()
    wanted = [f"python =={python_version()}"]
    asyncio.run(_install_conda(wanted, folder, rattler.Subdir.current(), system))
    return folder / "bin" / "python"


async def _install_conda(
    wanted: list[str], folder: Path, platform: rattler.Subdir, system: Sequence[object]
) -> set[str]:
    records = await rattler.solve(
        ["conda-forge"], wanted, platforms=[platform, "noarch"], virtual_packages=system
    )
    await rattler.install(records, folder, platform=platform, show_progress=False)
    return {f"{each.name.normalized} =={each.version} {each.build}" for each in records}


def install_wheels(wheels: Sequence[str], folder: Path) -> None:
    """Install the Windows builds of these wheels, and nothing else."""
    pip = sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-compile"
    windows = "--platform=win_amd64", f"--python-version={python_version()}", "--only-binary=:all:"
    # pip would hold them to the version of the Python that is running it.
    command = [*pip, *windows, "--ignore-requires-python", "--target", str(folder), *wheels]
    if subprocess.run(command).returncode:
        sys.exit("pip could not install the pinned wheels for Windows.")

"""Where the Windows build keeps its files."""

from pathlib import Path

from app import __version__

ROOT = Path(__file__).parents[2]
BUILD = ROOT / "build" / "windows"
FOLDER = BUILD / "Labyrinthe"  # what is installed, and what the zip holds
TEST_PACKAGES = BUILD / "test-packages"
SETUP = ROOT / "dist" / f"Labyrinthe-{__version__}-setup.exe"
ZIP = ROOT / "dist" / f"Labyrinthe-{__version__}-windows.zip"

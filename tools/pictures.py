"""Makes the pictures in docs/images: grabs of the real window, and an exported animation."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtTest import QTest

from app.cli.main import run
from app.compare.classics import BRAIDED
from app.widgets.worker import Worker
from app.window import launch
from app.window.main_window import MainWindow
from core.files import save_text
from core.formats import write_maze
from core.runs import generate

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SEED = 5


def _grab(window: MainWindow, name: str, share: float) -> None:
    workers: list[Worker] = list(window.findChildren(Worker))
    while any(worker.busy for worker in workers):
        QTest.qWait(10)
    clock = window.pages.animated.clock
    clock.seek(round(share * clock.length))
    QTest.qWait(500)
    window.grab().save(str(IMAGES / name))


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ["LANGUAGE"] = "en"
    launch.start_application()
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        file = Path(folder) / "braided.txt"
        save_text(
            file,
            write_maze(
                generate(
                    "exploration:pick=last-or-random",
                    24,
                    18,
                    SEED,
                    BRAIDED,
                )
            ),
        )
        window = launch.open_window(file, None)
        window.resize(1280, 800)
        _grab(window, "watch.png", 0.55)
        for action in "theme:dark", "page:compare":
            window.actions_by_name[action].trigger()
        _grab(window, "compare.png", 1)
        window.close()
        race = "-a", "dijkstra", "-a", "astar", "--pixels", "1000", "--seconds", "8"
        run(["export", str(file), *race, "-o", str(IMAGES / "race.gif"), "--force"])


if __name__ == "__main__":
    main()

"""What the two launchers run. It is installed as runtime/start.py, and inside labyrinthe.exe."""

import ctypes
import os
import sys

from app.cli.main import main, window_main

assert sys.platform == "win32"

if __name__ == "__main__":
    # The launchers' -I hides another Python's settings from this process. This hides them from
    # the processes that it starts, such as a pupil's program.
    os.environ.pop("PYTHONHOME", None)
    os.environ.pop("PYTHONPATH", None)
    os.environ["PYTHONNOUSERSITE"] = "1"
    if sys.executable.lower().endswith("pythonw.exe"):
        # Or the taskbar would group the window with Python's, under Python's icon.
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("Labyrinthe")
        window_main()
    else:
        main()

"""What the two launchers run. It is installed as runtime/start.py, and inside labyrinthe.exe."""

import os
import sys

from app.cli.main import main, window_main

if __name__ == "__main__":
    # The launchers' -I hides another Python's settings from this process. This hides them from
    # the processes that it starts, such as a pupil's program.
    os.environ.pop("PYTHONHOME", None)
    os.environ.pop("PYTHONPATH", None)
    os.environ["PYTHONNOUSERSITE"] = "1"
    if sys.executable.lower().endswith("pythonw.exe"):
        window_main()
    else:
        main()

"""The part of `make windows-check` that runs on Windows: `imports`, `wait` or `close`."""

import ctypes
import pkgutil
import sys
import time
from importlib import import_module

assert sys.platform == "win32"

_NOT_ON_WINDOWS = {
    *("curses", "fcntl", "grp", "posix", "pty", "pwd", "readline", "resource", "syslog"),
    *("termios", "tty", "core.school.programs.host.supervisor"),
}
_RUN_WHEN_IMPORTED = {"antigravity", "this", "app.__main__"}
_WM_NULL, _WM_CLOSE = 0, 0x10


def import_everything() -> None:
    """Import what a pupil may use and all of Labyrinthe, then use what loads more on demand."""
    import tkinter
    import zoneinfo

    from scipy import ndimage, spatial

    names = {name for name in sys.stdlib_module_names if not name.startswith("_")}
    names |= {"numpy.fft", "numpy.linalg", "numpy.random", "pyqtgraph"}
    for package in "app", "core":
        modules = pkgutil.walk_packages(import_module(package).__path__, f"{package}.")
        names |= {module.name for module in modules}
    for name in sorted(names - _NOT_ON_WINDOWS - _RUN_WHEN_IMPORTED):
        import_module(name)
    tkinter.Tk().destroy()
    zoneinfo.ZoneInfo("Europe/Paris")
    corners = [(0, 0), (0, 1), (1, 0)]
    spatial.ConvexHull(corners)
    spatial.KDTree(corners).query((1, 1))
    ndimage.label(corners)


def find_window() -> int:
    """The handle of Labyrinthe's main window, or 0."""
    user32, title, window = ctypes.windll.user32, ctypes.create_unicode_buffer(300), 0
    while window := user32.FindWindowExW(None, window, None, None):
        user32.GetWindowTextW(window, title, len(title))
        if title.value.endswith(" Labyrinthe") and user32.IsWindowVisible(window):
            break
    return int(window)


def wait_for_window(*, is_open: bool) -> None:
    for _ in range(240):
        if bool(find_window()) == is_open:
            # Let it finish painting, or ending. A message returns only once it has been taken.
            for _ in range(20):
                ctypes.windll.user32.SendMessageW(find_window(), _WM_NULL, 0, 0)
                time.sleep(0.5)
            return
        time.sleep(1)
    sys.exit(f"The window did not {'open' if is_open else 'close'}.")


if __name__ == "__main__":
    if sys.argv[1] == "imports":
        import_everything()
    elif sys.argv[1] == "wait":
        wait_for_window(is_open=True)
    else:
        ctypes.windll.user32.PostMessageW(find_window(), _WM_CLOSE, 0, 0)
        wait_for_window(is_open=False)

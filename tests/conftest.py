import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

# Before Qt is imported, so that no test needs a display or follows the machine's language.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
if sys.platform == "win32":  # where the offscreen platform finds no font by itself
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["SYSTEMROOT"], "Fonts")))


@pytest.fixture
def symlink():
    """Makes a symbolic link, or skips the test: most users of Windows may not make one."""

    def make(link, target):
        with suppress(OSError):
            link.symlink_to(target)
        if not link.is_symlink():
            pytest.skip("symbolic links cannot be made here")

    return make

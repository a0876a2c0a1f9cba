import os
from contextlib import suppress

import pytest

# Before Qt is imported, so that no test needs a display or follows the machine's language.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"


@pytest.fixture
def symlink():
    """Makes a symbolic link, or skips the test: most users of Windows may not make one."""

    def make(link, target):
        with suppress(OSError):
            link.symlink_to(target)
        if not link.is_symlink():
            pytest.skip("symbolic links cannot be made here")

    return make

import errno
import os

import pytest

from core.errors import FileError
from core.files import replacing, save_text


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "maze.txt"
    path.write_text("old")
    return path


@pytest.mark.parametrize(
    ("failure", "seen"),
    [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "Disk full"), FileError)],
)
def test_a_failure_keeps_the_old_file_and_leaves_no_other(old, failure, seen):
    with pytest.raises(seen), replacing(old) as draft:
        draft.write_text("half")
        raise failure
    assert old.read_text() == "old"
    assert list(old.parent.iterdir()) == [old]


def test_saving_follows_a_link_and_keeps_the_permissions(old, symlink):
    old.chmod(0o600)
    mode = old.stat().st_mode
    link = old.with_name("link.txt")
    symlink(link, old)
    save_text(link, "█\n")
    assert link.is_symlink()
    assert (old.read_bytes(), old.stat().st_mode) == ("█\n".encode(), mode)


@pytest.mark.parametrize("name", [".", "missing/maze.txt", "maze.txt/maze.txt", "x" * 300])
def test_an_impossible_place_is_named(old, name):
    with pytest.raises(FileError, match="Cannot write"):
        save_text(old.parent / name, "new")
    assert list(old.parent.iterdir()) == [old]


def test_a_read_only_file_is_not_replaced(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions do not stop root
    with pytest.raises(FileError, match="Permission denied"):
        save_text(old, "new")
    assert old.read_text() == "old"

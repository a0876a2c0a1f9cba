"""What the command line does only on Windows."""

from types import SimpleNamespace

import pytest

from app.cli import command_group, main


def test_check_expands_wildcards_itself(labyrinthe, monkeypatch, tmp_path):
    monkeypatch.setattr(command_group, "sys", SimpleNamespace(platform="win32"))
    for name in "b[1].txt", "b1.txt", "a.txt", "notes.md":
        (tmp_path / name).write_text("4\n3\n####\n#DS#\n####\n")

    def names(*arguments):
        rows = labyrinthe("check", "--csv", *arguments).out.splitlines()[1:]
        return [row.split(",")[0] for row in rows]

    assert names("*.txt") == ["a.txt", "b1.txt", "b[1].txt"]
    assert names("b[1].txt", "?.txt") == ["b[1].txt", "a.txt"]
    assert "'*.c'" in labyrinthe("check", "*.c").err


@pytest.mark.parametrize(
    "error, status, words",
    [
        (ImportError("DLL load failed"), 2, "A library is missing: DLL load failed."),
        (ZeroDivisionError("no font"), 1, "ZeroDivisionError: no font"),
    ],
)
def test_without_a_console_an_error_at_the_start_is_shown(monkeypatch, error, status, words):
    def fail(arguments):
        raise error

    shown = []
    monkeypatch.setattr(main, "_launch_or_dispatch", fail)
    monkeypatch.setattr(main, "_show_error_box", shown.append)
    monkeypatch.setattr("sys.stderr", None)
    with pytest.raises(SystemExit) as ending:
        main.window_main()
    assert ending.value.code == status
    assert len(shown) == 1 and words in shown[0]

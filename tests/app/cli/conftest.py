import io
from typing import NamedTuple

import pytest

from app.cli.main import run


class Answer(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def labyrinthe(capsys, monkeypatch, tmp_path):
    """Runs a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return Answer(run([str(each) for each in arguments]), *capsys.readouterr())

    return command

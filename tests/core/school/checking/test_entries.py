import pytest

from core.school.checking import HandIn


@pytest.mark.parametrize(
    ("spelling", "is_missing"),
    [("run", True), ("mms", True), ("run:./a.out", False), (" MMS: mouse", False)],
)
def test_a_protocol_without_its_colon_is_no_command(tmp_path, monkeypatch, spelling, is_missing):
    monkeypatch.chdir(tmp_path)
    assert HandIn(spelling, spelling).is_missing == is_missing

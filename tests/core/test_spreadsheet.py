import csv

from core.formats.spreadsheet import csv_text


def test_text_is_never_a_formula_and_numbers_stay_numbers():
    names = ["=1+1", " @x", "-a.py", 'a;b,"c']
    for point, separator in (".", ","), (",", ";"):
        lines = csv_text(["name"], [[*names, -1.25, None]], point).splitlines()
        (row,) = csv.reader(lines[1:], delimiter=separator)
        assert row == ["'=1+1", "' @x", "'-a.py", names[3], f"-1{point}25", ""]

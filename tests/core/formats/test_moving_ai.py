"""Moving AI maps."""

import pytest

from core.errors import FormatError, SizeError
from core.formats import read_text
from tests.core.formats.oracle import maze_of

MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n"


@pytest.mark.parametrize("text", [MAP, MAP.swapcase(), "Map\n" + MAP.replace("\n", " \r\n\r\n")])
def test_s_and_g_are_terrain_not_ends(text):
    assert maze_of(text) == maze_of("4\n2\n   #\n### \n")


@pytest.mark.parametrize(
    ("old", "new", "error", "message"),
    [
        ("height 2", "height 3", FormatError, "3 announced, 2 found"),
        ("height 2\n", "", FormatError, "both the width and the height"),
        ("width 4", "width 90000", SizeError, "8192"),
        ("OTW.", "OTW", FormatError, "Line 6.*3 instead of 4"),
        ("OTW.", "OT#.", FormatError, "Line 6, column 3"),
    ],
)
def test_mistakes_are_named(old, new, error, message):
    with pytest.raises(error, match=message):
        read_text(MAP.replace(old, new))


def test_the_reading_says_how_we_differ_from_the_benchmark():
    [note] = map(str, read_text(MAP).notes)
    assert "bottom left" in note and "four ways" in note

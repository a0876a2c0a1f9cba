import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from app.canvas.tile_codes import LIGHT_LEVELS, TileCodes


def plain_shades(codes, level):
    size = 2**level

    def block(y, x):
        y, x = max(0, min(y, len(codes) - size)), max(0, min(x, codes.shape[1] - size))
        tiles = codes[y : y + size, x : x + size]
        return (
            int(tiles.max()) * LIGHT_LEVELS
            + np.count_nonzero(tiles) * (LIGHT_LEVELS - 1) // tiles.size
        )

    return [
        [block(y, x) for x in range(0, codes.shape[1], size)] for y in range(0, len(codes), size)
    ]


@settings(derandomize=True, max_examples=120, deadline=None)
@given(st.integers(1, 140), st.integers(1, 140), st.integers(1, 7), st.integers(0, 99))
def test_any_part_of_an_overview_is_true_after_any_edits(height, width, level, seed):
    random = np.random.default_rng(seed)
    tile_codes = TileCodes(random.integers(0, 3, (height, width), np.uint8))
    for _ in range(4):
        expected = np.array(plain_shades(tile_codes.codes, level))
        window = []
        for side in expected.shape:
            first = int(random.integers(side)) * int(random.integers(2))
            window.append(slice(first, int(random.integers(first, side)) + 1 if seed % 2 else side))
        assert np.array_equal(tile_codes.shades(level, *window), expected[tuple(window)])
        tiles = random.integers(0, tile_codes.codes.size, 3)
        tile_codes.codes.flat[tiles] = random.integers(0, 100, 3)
        tile_codes.touch(tiles)

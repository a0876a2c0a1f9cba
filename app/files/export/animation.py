"""A run, or a race between runs, as an animated GIF."""

import io
from collections import Counter
from collections.abc import Sequence
from math import ceil
from typing import Any

import numpy as np
from PIL import Image

from app.canvas.picture import RunPicture
from app.files.export.image_files import to_pillow
from app.files.export.picture_grid import PictureGrid
from core.algorithms import Option
from core.analysis.race import known_work
from core.replay.playhead import solution_steps
from core.scene import find_solution
from core.work import Job, part

SECONDS = Option("seconds", "Seconds", "How long the animation lasts", 10, limits=(1, 120))
DEFAULT_PIXELS, MAX_PIXELS = 900, 1600
# Pillow holds every frame until the end, so a longer animation gets slower frames, not more.
MAX_FRAMES = 250
TICKS_PER_SECOND, TICKS_PER_FRAME = 100, 6  # a GIF counts in hundredths of a second
HOLD_SHARE = 0.15  # of the time, spent on the result


def gif(
    picture_grid: PictureGrid,
    seconds: int,
    pixels: int = DEFAULT_PIXELS,
    frame_ticks: int = TICKS_PER_FRAME,
) -> Job[bytes]:
    """Animate the pictures' runs, which must be fully recorded. It moves their playheads."""
    runs = [each for each in picture_grid.pictures if isinstance(each, RunPicture)]
    for run in runs:
        if run.is_carving and run.playhead.trace.result and picture_grid.style.path:
            yield from part(find_solution(run.playhead), 0, 100)
    scale = picture_grid.scale_for(min(pixels, MAX_PIXELS))
    ticks = seconds * TICKS_PER_SECOND
    moving = round(ticks * (1 - HOLD_SHARE))
    count = min(MAX_FRAMES - 1, moving // frame_ticks)
    durations = np.diff([*np.linspace(0, moving, count + 1).round(), ticks]) * 10

    def frame_at(share: float) -> Image.Image:
        _seek(runs, share)
        return to_pillow(picture_grid.image(scale))

    # One palette for all frames: colours hold still, and only what changes is stored.
    palette = _palette_of([frame_at(share) for share in (0.1, 0.4, 0.7, 0.9, 1)])
    frames = []
    for number in range(count + 1):
        frames.append(frame_at(number / count).quantize(palette=palette, dither=Image.Dither.NONE))
        yield 0.9 * number / count
    data = io.BytesIO()
    rest, times = frames[1:], durations.tolist()
    frames[0].save(
        data, "GIF", save_all=True, append_images=rest, duration=times, loop=0, optimize=False
    )
    return data.getvalue()


def _palette_of(samples: Sequence[Image.Image]) -> Image.Image:
    """A palette of the commonest colours, without near ones, which Pillow would confuse."""
    counts: Counter[Any] = Counter()
    for sample in samples:
        counts.update({colour: count for count, colour in sample.getcolors(1 << 20) or ()})
    chosen = np.empty((0, 3), int)
    for gap in 24, 4:  # first every hue, however rare, and then the shades between them
        for colour, _ in counts.most_common():
            if len(chosen) < 256 and (abs(chosen - colour).max(axis=1) > gap).all():
                chosen = np.vstack([chosen, colour])
    palette = Image.new("P", (1, 1))
    palette.putpalette(np.resize(chosen, (256, 3)).ravel().tolist())
    return palette


def _seek(runs: Sequence[RunPicture], share: float) -> None:
    """Go to a share of the run: of its steps or, in a race, of the work, as in the window."""
    playheads, is_race = [run.playhead for run in runs], len(runs) > 1
    length = known_work([each.run for each in playheads]) if is_race else playheads[0].length
    if any(len(each.solution) for each in playheads):
        length += solution_steps(length)
    position = ceil(share * length)
    for run in runs:
        (run.playhead.seek_work if is_race else run.playhead.seek)(position)
        run.ease(1 - (position - share * length) if length < 2 * MAX_FRAMES else 1)

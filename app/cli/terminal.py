"""Progress, tables and results on a terminal."""

import sys
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from time import monotonic
from typing import TypeVar

import click

from app.window.signals import stop_if_asked
from core.files import save_text
from core.work import Job

R = TypeVar("R")

QUIET_SECONDS = 0.5
_BAR_LENGTH = 1000


def run_job(job: Job[R], label: str, news: list[str] | None = None) -> R:
    """Run a job. On a terminal, one that lasts gets a progress bar.

    The lines that the job adds to `news` are printed above that bar as they come.
    """
    show_at = monotonic() + QUIET_SECONDS if sys.stderr.isatty() else float("inf")
    bar = None
    with closing(job), ExitStack() as stack:
        try:
            while True:
                share = next(job)
                stop_if_asked()
                if bar is not None:
                    while news:
                        drawn = bar.format_progress_line()
                        click.echo(f"\r{news.pop(0):<{len(drawn)}}\n{drawn}", err=True, nl=False)
                    bar.update(max(0, int(share * _BAR_LENGTH) - bar.pos))
                elif monotonic() > show_at:
                    progress = click.progressbar(length=_BAR_LENGTH, label=label, file=sys.stderr)
                    # Pushed before it is drawn, so that Ctrl+C always gives the cursor back.
                    bar = stack.push(progress).__enter__()
        except StopIteration as stop:
            if bar is not None:
                bar.update(_BAR_LENGTH)
            result: R = stop.value
            return result


def write_out(text: str, output: Path | None) -> None:
    if output:
        save_text(output, text)
    else:
        click.echo(text, nl=False)


def table(
    header: Iterable[object], rows: Iterable[Sequence[object]], text_columns: int, decimals: int = 1
) -> str:
    """Format a table. The first `text_columns` are aligned left, and the numbers right."""
    lines = [[_cell(value, decimals) for value in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    sides = "<" * text_columns + ">" * len(widths)
    pattern = "  ".join(f"{{:{side}{width}}}" for side, width in zip(sides, widths, strict=False))
    return "".join(pattern.format(*line).rstrip() + "\n" for line in lines)


def _cell(value: object, decimals: int) -> str:
    if value is None:
        return "-"
    return f"{value:.{decimals}f}" if isinstance(value, float) else str(value)

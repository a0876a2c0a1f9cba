from itertools import count
from math import inf

import numpy as np
import pytest
from PySide6.QtCore import QObject

from app.pages.playback.clock import Clock
from app.pages.playback.playback_bar import PlaybackBar


@pytest.fixture
def clock(qapp):
    parent = QObject()
    yield Clock(parent)


@pytest.mark.parametrize("length, rate", [(10, 6), (1500, 100), (3_000_000, 200_000)])
def test_a_run_lasts_fifteen_seconds_unless_it_is_tiny(clock, length, rate):
    clock.extend(length, is_final=True)
    assert clock.rate == rate


def test_the_speed_slider_goes_from_one_step_a_second_to_no_limit(clock, qtbot):
    clock.extend(10**7, is_final=True)
    qtbot.addWidget(playback_bar := PlaybackBar(clock))
    rates = []
    for notch in 0, 20, 40, playback_bar.speed.maximum():
        playback_bar.speed.setValue(notch)
        rates.append(clock.rate)
    assert rates == [1, 10, 100, inf]
    playback_bar.play.click()
    qtbot.waitUntil(lambda: clock.at_end and not clock.is_playing)


def test_the_end_of_a_growing_run_is_followed_until_the_user_moves(clock):
    clock.reset(expected_length=100)
    clock.extend(10, is_final=False)
    clock.to_end()
    clock.extend(20, is_final=False)
    assert clock.position == 20
    clock.step_back()
    clock.extend(30, is_final=True)
    assert clock.position == 19


@pytest.mark.parametrize("rate, eases", [(0.4, True), (6, True), (200, False)])
def test_slow_steps_are_drawn_little_by_little_and_whole_once_paused(
    clock, monkeypatch, rate, eases
):
    frames = count()
    monkeypatch.setattr("app.pages.playback.clock.perf_counter", lambda: next(frames) / 61)
    clock.extend(10_000, is_final=True)
    clock.set_rate(rate)
    clock.play()
    shown = []
    for _ in range(400):
        clock._tick()
        shown.append(clock.position - 1 + clock.fraction)
    assert shown == sorted(shown) and shown[0] >= 0
    assert (max(np.diff(shown)) < 0.11) == eases
    clock.pause()
    assert clock.fraction == 1

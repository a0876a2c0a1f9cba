"""Waiting for a job."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QProgressBar

from app.widgets.dialogs import Abandoned, wait_for
from core.text import Text
from tests.app.user import press


def test_a_long_job_shows_its_progress_and_can_be_cancelled(user):
    closed = []

    def endless():
        try:
            while True:
                yield 0.25
        finally:
            closed.append(True)

    def cancel_once_it_shows():
        dialog = QApplication.activeModalWidget()
        if dialog and dialog.findChild(QProgressBar).value() == 25:
            press("Cancel")(dialog)

    timer = QTimer(user.window, timeout=cancel_once_it_shows)
    timer.start(5)
    with pytest.raises(Abandoned):
        wait_for(user.window, Text("Exporting…"), endless())
    user.wait_until(lambda: closed)

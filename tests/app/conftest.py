import random

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QMetaObject, QObject, QSettings
from PySide6.QtWidgets import QApplication

from app.widgets.theme import collector_paused
from app.widgets.translation import set_language
from tests.app.user import User


@pytest.fixture(autouse=True)
def _same_new_seeds_every_time():
    random.seed(1)


def unguarded_wrappers():
    """Python objects that stand for C++ ones whose deletion they will not hear of."""
    return [
        type(each).__name__
        for each in shiboken6.getAllValidWrappers()
        if not isinstance(each, QObject | QMetaObject)
        and not (shiboken6.createdByPython(each) or shiboken6.ownedByPython(each))
    ]


@pytest.fixture
def user(qtbot, qapp, tmp_path):
    """Someone at a new window of 1280 x 800, with settings of their own."""
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "ini"))
    with collector_paused():
        qapp.setStyle("Fusion")
    user = User(qtbot)
    yield user
    assert unguarded_wrappers() == [], "Python would still use these after Qt has deleted them"
    user.leave()
    set_language("en")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    with collector_paused():
        qapp.setStyleSheet("")  # as at a launch: the next window is built much faster without one
    assert user.surprises == [], "a dialog appeared that the test did not expect"
    assert user.answers == [], "a dialog that the test expected never appeared"
    assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == []

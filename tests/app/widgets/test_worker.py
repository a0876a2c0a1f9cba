from threading import Event

from app.widgets.worker import Worker, as_job
from core.errors import SizeError
from core.text import Text


def test_the_window_goes_on_while_a_slice_is_stuck(qtbot):
    worker, gate, results = Worker(), Event(), []
    worker.start(as_job(lambda: gate.wait(10)), results.append)
    qtbot.wait(30)
    assert worker.busy and results == []
    gate.set()
    qtbot.waitUntil(lambda: results == [True])


def test_a_replaced_job_is_closed_and_never_reports(qtbot):
    worker, log = Worker(), []

    def endless():
        try:
            while True:
                yield 0.5
        finally:
            log.append("closed")

    worker.start(endless(), log.append)
    with qtbot.waitSignal(worker.progressed):
        pass
    worker.start(as_job(lambda: "second"), log.append)
    qtbot.waitUntil(lambda: log == ["closed", "second"])


def test_a_users_error_is_reported_and_not_raised(qtbot):
    def refuse():
        raise SizeError(Text("too large"))

    worker = Worker()
    with qtbot.waitSignal(worker.failed) as failure:
        worker.start(as_job(refuse), print)
    assert str(failure.args[0]) == "too large" and not worker.busy

from PySide6.QtTest import QTest

from tests.app.user import LEFT


def spot(view, tile):
    return view.projection.centre(tile).toPoint()


def click(view, tile):
    QTest.mouseClick(view.viewport(), LEFT, pos=spot(view, tile))


def drag(view, tiles):
    QTest.mousePress(view.viewport(), LEFT, pos=spot(view, tiles[0]))
    for tile in tiles[1:]:
        QTest.mouseMove(view.viewport(), spot(view, tile))
    QTest.mouseRelease(view.viewport(), LEFT, pos=spot(view, tiles[-1]))

"""The calls in progress: their list, and the places that they stand on."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QListView

from app.widgets.captions import caption
from app.widgets.translation import tr
from core.school.programs.debug_log import Call
from core.school.programs.value_display import PlaceFinder, in_words
from core.text import Text

VARIABLES_IN_A_NAME = 3
_Index = QModelIndex | QPersistentModelIndex


class CallStack(QListView):
    """Lists the calls, the running one at the top. Clicking another shows its variables."""

    call_chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        caption(self, tip=Text("The calls in progress. Click one to see its own variables."))
        self._calls = _CallModel(self)
        self.chosen = -1  # an index in the stack, whose last call is the running one
        self.setModel(self._calls)
        self.setUniformItemSizes(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_calls(self, calls: Sequence[Call]) -> None:
        """Show a stack, outermost call first, and choose its running call."""
        self.chosen = -1
        self._calls.show_calls(calls)
        self.setCurrentIndex(self._calls.index(0))

    def currentChanged(self, current: _Index, previous: _Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and self.chosen != -1 - current.row():
            self.chosen = -1 - current.row()
            self.call_chosen.emit()


class _CallModel(QAbstractListModel):
    """Formats only the rows in sight, since a recursion may be a thousand calls deep."""

    _calls: Sequence[Call] = ()

    def show_calls(self, calls: Sequence[Call]) -> None:
        self.beginResetModel()
        self._calls = calls
        self.endResetModel()

    def rowCount(self, parent: _Index = QModelIndex()) -> int:  # noqa: B008
        return len(self._calls)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        depth = len(self._calls) - index.row()
        call = self._calls[depth - 1]
        shown = [
            f"{name} = {in_words(value.content, 20)}"
            for name, value in call.simple_variables.items()
            if not isinstance(value.content, bytes)
        ]
        name = tr("{function}, line {line}", function=call.function, line=call.line)
        return f"{depth}.  {name}    {', '.join(shown[:VARIABLES_IN_A_NAME])}"


def places_of(calls: Sequence[Call], finder: PlaceFinder) -> dict[int, int]:
    """Map the depth of each call of a recursive function to the tile that it is on."""
    counts = Counter(call.function for call in calls)
    if max(counts.values(), default=0) < 2:
        return {}
    ((recursive, _),) = counts.most_common(1)
    places = {
        depth: _places_in(call, finder)
        for depth, call in enumerate(calls, 1)
        if call.function == recursive
    }
    # Of several places, such as a goal and a position, take the first that moves.
    names = next(iter(places.values()))
    moving = (name for name in names if len({each.get(name) for each in places.values()}) > 1)
    name = next(moving, "")
    return {depth: each[name] for depth, each in places.items() if name in each}


def _places_in(call: Call, finder: PlaceFinder) -> dict[str, int]:
    """The variables that hold one place. Two whole numbers in a row, as x and y, count too."""
    variables = call.simple_variables
    numbers = [each for each in variables.values() if type(each.content) is int][:2]
    if len(numbers) == 2:
        pair = numbers[0]._replace(content=(numbers[0].content, numbers[1].content))
        variables = variables | {"x, y": pair}
    found = {name: finder.tiles(value) for name, value in variables.items()}
    return {name: tiles[0] for name, tiles in found.items() if tiles}

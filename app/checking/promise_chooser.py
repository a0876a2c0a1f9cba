"""The promises, in words."""

from collections.abc import Iterable

from app.widgets.controls import Chooser
from core.referee import Promise
from core.text import Text

PROMISE_NAMES = {
    Promise.PERFECT: Text("Perfect mazes"),
    Promise.OUTER: Text("Exits by the outer wall"),
    Promise.SOME: Text("Some path"),
    Promise.FEWEST: Text("Fewest moves"),
    Promise.CHEAPEST: Text("Lowest cost"),
}


class PromiseChooser(Chooser):
    def __init__(self) -> None:
        super().__init__(Text("The promise to check"), {})

    def offer_promises(self, promises: Iterable[Promise], default: Text | None = None) -> None:
        """`default` names a first choice, which leaves each thing to its own promise."""
        names = {each.value: PROMISE_NAMES[each] for each in promises}
        self.offer({"": default} | names if default else names)

    @property
    def promise(self) -> Promise | None:
        return Promise(self.key) if self.key else None

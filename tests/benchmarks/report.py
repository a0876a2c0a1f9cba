"""A measured figure beside its target, and the line that shows it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    work: str
    figure: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        too_low = self.at_least is not None and self.figure < self.at_least
        return too_low or (self.at_most is not None and self.figure > self.at_most)

    def __str__(self) -> str:
        bounds = {"at least": self.at_least, "at most": self.at_most}
        target = ", ".join(f"{word} {each:g}" for word, each in bounds.items() if each is not None)
        verdict = "" if not target else "MISSED" if self.missed else "met"
        line = f"{self.work:<76} {self.figure:8.2f} {self.unit:<13} {target:<13} {verdict}"
        return line.rstrip()

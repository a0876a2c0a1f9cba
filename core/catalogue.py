"""Every algorithm, by name. A new one is one file, and one line here."""

from collections.abc import Iterator
from importlib import import_module

from core.algorithms import Algorithm, Choice, names_a_program
from core.errors import OptionError


class Registry:
    """Algorithms of one kind, the default first. `some-name` is `ALGORITHM` in `some_name.py`.

    A module is imported when it is first asked for, so a command pays only for what it runs.
    """

    def __init__(self, package: str, *names: str) -> None:
        self._package = package
        self.names = names

    def __getitem__(self, name: str) -> Algorithm:
        if name not in self.names:
            raise OptionError(
                "There is no algorithm '{name}' for this. Valid names: {valid}.",
                name=name,
                valid=", ".join(self.names),
            )
        algorithm: Algorithm = import_module(f"{self._package}.{name.replace('-', '_')}").ALGORITHM
        return algorithm

    def __iter__(self) -> Iterator[Algorithm]:
        return (self[name] for name in self.names)

    def choose(self, spelling: str, *, keeps_process: bool = False) -> Choice:
        """Read `name`, `name:option=value,option=value`, or a user's program, which is not run.

        With `keeps_process`, all the runs of a program share one child process.
        """
        if names_a_program(spelling):
            from core.school.programs import Program, Runner, choice_of
            from core.school.programs.forms import GENERATING, SOLVING

            program = Program.named(spelling, SOLVING if self is SOLVERS else GENERATING)
            return Runner(program).choice() if keeps_process else choice_of(program)
        name, _, settings = spelling.lower().partition(":")
        algorithm = self[name.strip()]
        options = {option.name: option for option in algorithm.options}
        values = {option.name: option.default for option in algorithm.options}
        for setting in filter(str.strip, settings.split(",")):
            key, _, value = (word.strip() for word in setting.partition("="))
            if not options:
                raise OptionError("{algorithm} takes no options.", algorithm=algorithm.name)
            if key not in options:
                raise OptionError(
                    "{algorithm} has no option '{name}'. Valid options: {valid}.",
                    algorithm=algorithm.name,
                    name=key,
                    valid=", ".join(options),
                )
            values[key] = options[key].parse(value)
        return Choice(algorithm, values)


GENERATORS = Registry(
    "core.generators",
    "exploration",
    "prim",
    "kruskal",
    "wilson",
    "aldous-broder",
    "eller",
    "hunt-and-kill",
    "binary-tree",
    "sidewinder",
    "division",
    "scatter",
    "caves",
    "rooms",
)

SOLVERS = Registry(
    "core.solvers",
    "astar",
    "course-astar",
    "dijkstra",
    "greedy",
    "bidirectional",
    "breadth-first",
    "depth-first",
    "flood-fill",
    "dead-end-fill",
    "jps",
    "theta",
    "dstar-lite",
    "wall-follower",
    "pledge",
    "tremaux",
    "random-mouse",
)

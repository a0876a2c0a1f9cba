"""`python -m tests.benchmarks [names...]`: every figure beside its target."""

import sys
from importlib import import_module

# Each is a module here, with `rows() -> Iterator[Row]`.
TOPICS = "generating", "solving", "open_ground", "scaling", "commands", "reading", "window"
TOPICS += "shapes", "drawing", "programs", "checking", "soak"


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in TOPICS]:
        print(f"No benchmark is named {unknown[0]}. Valid names: {', '.join(TOPICS)}.")
        return 2
    missed = 0
    for name in names or TOPICS:
        print(f"\n{name}", flush=True)
        for row in import_module(f"tests.benchmarks.{name}").rows():
            print(f"  {row}", flush=True)
            missed += row.missed
    print(f"\nTargets missed: {missed}")
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

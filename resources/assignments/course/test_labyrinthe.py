"""The tests of the course's project. `test_2...` is for exercise 2, and each tries small first."""

import io
import random
import re
import warnings
from collections import deque
from contextlib import redirect_stdout, suppress
from itertools import pairwise, permutations, product

import labyrinthe as student

N = 2**16
TINY = "####\n#DS#\n####"
HOOK = "#####\n#D  #\n### #\n#S  #\n#####"
WIDE = "#######\n#S  # #\n# # #D#\n#   S #\n#######"
TALL = "#####\n#  S#\n# ###\n#D  #\n### #\n#S S#\n#####"
OPEN = "######\n#    #\n# D  #\n#   S#\n######"
DRAWINGS = TINY, HOOK, OPEN, WIDE, TALL
# A search that trusts its estimate too much goes the wrong way round.
DETOUR = "#######\n##  S #\n#  ####\n#     #\n#  ## #\n#  D  #\n#######"
# In whatever order it tries neighbours, the statement's method overpays on one of these.
UNSAFE = (
    "#####\n#  S#\n## ##\n#   #\n##  #\n##D #\n#####",
    "########\n# #    #\n#      #\n#D# #  #\n#   #S #\n# #  # #\n#  #  ##\n########",
    "########\n#  D   #\n#      #\n#  #   #\n#    # #\n#  ##  #\n##  S# #\n########",
)


class Heap(list):
    """A list of this name is drawn as a tree when a test fails."""


class Maze(tuple):
    """The triple (donnees, largeur, hauteur), which is shown as its drawing."""

    def __new__(cls, drawing):
        rows = drawing.split("\n")[::-1]
        codes = tableau(["# DS".index(each) for row in rows for each in row])
        maze = super().__new__(cls, (codes, len(rows[0]), len(rows)))
        maze.drawing = drawing
        maze.tiles = {(x, y): each for y, row in enumerate(rows) for x, each in enumerate(row)}
        (maze.start,) = (place for place, each in maze.tiles.items() if each == "D")
        maze.exits = [place for place, each in maze.tiles.items() if each == "S"]
        return maze

    def __getnewargs__(self):  # for a student who copies it
        return (self.drawing,)

    def __repr__(self):
        return self.drawing

    def neighbours(self, x, y):
        around = (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)
        return [each for each in around if self.tiles[each] != "#"]

    def paths(self, avoiding=None):
        """Give a shortest path to each tile, nearest first."""
        paths, queue = {self.start: [self.start]}, deque([self.start])
        while queue:
            here = queue.popleft()
            for there in self.neighbours(*here):
                if there not in paths and there != avoiding:
                    paths[there] = [*paths[here], there]
                    queue.append(there)
        return paths

    def best_path(self):
        return next((path for end, path in self.paths().items() if end in self.exits), None)


def tableau(values, spare=0):
    made = student.Tableau(len(values) + spare)
    for value in values:
        made.ajoute_fin(value)
    return made


def values_in(sequence):
    """Give the items of a Tableau, a list or a tuple as a list. Anything else stays as it is."""
    try:
        return [sequence[i] for i in range(len(sequence))]
    except (TypeError, KeyError):
        return sequence


def position(value):
    """Take [x, y] for (x, y)."""
    return tuple(value) if isinstance(values_in(value), list) else value


def positions(value):
    items = list(value) if isinstance(value, set) else values_in(value)
    return list(map(position, items)) if isinstance(items, list) else value


def in_any_order(value):
    with suppress(TypeError):
        return sorted(positions(value))
    return value


def phi(x, y, c, h):
    return x + y * N + c * N**2 + h * N**3


# The heap


def poids_max(v):
    return v


def poids_min(v):
    return -v


def is_heap(values, weight):
    return all(weight(values[(i - 1) // 2]) >= weight(values[i]) for i in range(1, len(values)))


def pushed(heap, value, weight):
    heap, i = [*heap, value], len(heap)
    while i and weight(heap[(i - 1) // 2]) < weight(value):
        heap[i], heap[(i - 1) // 2], i = heap[(i - 1) // 2], value, (i - 1) // 2
    return heap


def popped(heap, weight):
    heap, i = [heap[-1], *heap[1:]][:-1], 0
    while children := [each for each in (2 * i + 1, 2 * i + 2) if each < len(heap)]:
        child = max(children, key=lambda each: weight(heap[each]))
        if weight(heap[child]) <= weight(heap[i]):
            break
        heap[i], heap[child], i = heap[child], heap[i], child
    return heap


def heaps():
    """Yield heaps with their weight, smallest first: all the small ones, then some with ties."""
    dice = random.Random(1)
    for size, weight in product(range(16), (poids_max, poids_min)):
        if size <= 5:
            orders = permutations(range(2, 2 * size + 1, 2))
            yield from ((list(each), weight) for each in orders if is_heap(each, weight))
        for _ in range(4 if size > 1 else 0):
            heap = []
            for _ in range(size):
                heap = pushed(heap, dice.randrange(2 * size), weight)
            yield heap, weight


def assert_heap(T, before, right, weight):
    """Accept any heap of the right values, unless more of them have moved than one branch holds."""
    came = values_in(T)
    if in_any_order(came) != sorted(right) or not is_heap(came, weight):
        assert Heap(came) == Heap(right), {"en": "T, after the call", "fr": "T, après l’appel"}
    if sum(a != b for a, b in zip(before, came, strict=False)) > len(before).bit_length():
        assert Heap(came) == Heap(right), {
            "en": "T is a heap, but too many values have moved: swap along one branch only.",
            "fr": "T est un tas, mais trop de valeurs ont bougé\xa0: "
            "n’échangez que le long d’une branche.",
        }


def test_1():
    T = student.creation_tas_cours()
    assert type(T).__name__ == "Tableau", {"en": "the result's type", "fr": "le type du résultat"}
    assert Heap(values_in(T)) == Heap([23, 15, 7, 12, 5, 6, 1, 4, 8, 2])
    T.remplis(0)
    assert len(T) == 20, {"en": "its capacity", "fr": "sa capacité"}


def test_2():
    for heap, weight in heaps():
        for value in range(2 * len(heap) + 2):
            T = tableau(heap, spare=1)
            student.tas_ajoute(T, value, weight)
            assert_heap(T, heap, pushed(heap, value, weight), weight)


def test_3():
    for size in range(1, 9):
        for i in range(size):
            T = tableau(range(size, 0, -1), spare=20)
            assert student.tas_est_feuille(T, i) == (2 * i + 1 >= size)
            assert student.tas_possede_fils_droit(T, i) == (2 * i + 2 < size)


def test_4():
    for heap, weight in heaps():
        if heap:
            T = tableau(heap, spare=1)
            assert student.tas_supprime(T, weight) == heap[0]
            assert_heap(T, heap, popped(heap, weight), weight)


# The maze


def test_6():
    for width, height in (3, 2), (2, 3), (7, 4):
        for y, x in product(range(height), range(width)):
            assert student.indice(x, y, width, height) == x + y * width


def printed_by(function, *arguments):
    with redirect_stdout(io.StringIO()) as output:
        function(*arguments)
    return re.sub(r"\x1b\[[\d;]*m|\ufe0f", "", output.getvalue()).strip("\n")


def shows(printed, drawing):
    """Whether a text draws the same picture, in any distinct characters.

    It may have a title, or several characters for a tile. `?` in the drawing stands for any.
    """
    lines, rows = printed.split("\n"), drawing.split("\n")
    for top, left, step in product(range(len(lines) - len(rows) + 1), range(4), range(1, 5)):
        pairs = {
            (wanted, line[left + step * x :][:1] or " ")
            for row, line in zip(rows, lines[top:], strict=False)
            for x, wanted in enumerate(row)
            if wanted != "?"
        }
        kinds, characters = (set(each) for each in zip(*pairs, strict=True))
        if len(pairs) == len(kinds) == len(characters) and dict(pairs).get("+", "+") == "+":
            return True
    return False


def test_7():
    for drawing in DRAWINGS:
        printed = printed_by(student.afficher_labyrinthe, Maze(drawing))
        if not shows(printed, drawing):
            assert printed == drawing, {
                "en": "what it prints, in characters of your choice",
                "fr": "l’affichage, avec les caractères de votre choix",
            }


def test_8():
    for L in map(Maze, DRAWINGS):
        assert position(student.depart_labyrinthe(L)) == L.start


def test_9():
    for L in map(Maze, DRAWINGS):
        assert in_any_order(student.sorties_labyrinthe(L)) == sorted(L.exits)


# Weighted positions

QUADRUPLES = [
    *sorted(product((0, 1), repeat=4), key=sum),
    (1, 2, 3, 4),
    (300, 200, 5000, 77),
    (N - 1, N - 2, N - 3, 30_000),
]


def test_11():
    for each in QUADRUPLES:
        assert student.chiffre_position_ponderee(*each) == phi(*each)


def test_12():
    for each in QUADRUPLES:
        assert position(student.dechiffre_position_ponderee(phi(*each))) == each


def test_13():
    for x, y, c, h in QUADRUPLES:
        assert student.poids_position_ponderee(phi(x, y, c, h)) == -(c + h), f"c = {c}, h = {h}"


def test_14():
    for x1, y1, x2, y2 in sorted(product((0, 1, 3), repeat=4), key=sum):
        assert student.distance(x1, y1, x2, y2) == abs(x1 - x2) + abs(y1 - y2)


def estimate(x, y, exits):
    return min(abs(x - a) + abs(y - b) for a, b in exits)


def test_15():
    places = (2, 1), (1, 4), (6, 3), (3000, 2500)
    for count, (x, y) in product((1, 2, 3), ((1, 1), (2, 1), (5, 5), (0, 3))):
        for exits in permutations(places, count):
            assert student.cout_heuristique(x, y, list(exits)) == estimate(x, y, exits)


def test_16():
    dice = random.Random(1)
    for share, drawing in product((0, 0.4, 0.6), DRAWINGS):
        for x, y in Maze(drawing).paths():
            L = Maze(drawing)
            visited = [each for each in L.neighbours(x, y) if dice.random() < share]
            visite = tableau([phi(x, y, 1, 2) if each in visited else -1 for each in L.tiles])
            came = in_any_order(student.positions_admissibles(x, y, L, visite))
            assert came == sorted({*L.neighbours(x, y)} - {*visited}), {
                "en": f"already visited: {visited or 'none'}",
                "fr": f"déjà visitées : {visited or 'aucune'}",
            }


# A*


def random_drawings():
    """Yield mazes with loops and up to three exits, smallest first."""
    dice = random.Random(1)
    for number in range(240):
        width, height = dice.sample(range(3 + number // 40, 7 + number // 40), 2)
        tiles = ["#" if dice.random() < 0.25 else " " for _ in range(width * height)]
        ends = "D" + "S" * dice.choice((1, 1, 2, 3))
        for index, end in zip(dice.sample(range(len(tiles)), len(ends)), ends, strict=True):
            tiles[index] = end
        rows = ["".join(tiles[at : at + width]) for at in range(0, len(tiles), width)]
        yield "\n".join(f"#{row}#" for row in ["#" * width, *rows, "#" * width])


def is_safe(L, path):
    """Whether marking a tile as it is pushed keeps this shortest path, however ties fall.

    A tile of the path is lost only to a neighbour that ties with the tile before it: one that
    is two moves dearer, and two nearer to an exit.
    """
    for cost, (before, tile) in enumerate(pairwise(path), 1):
        round_it = L.paths(avoiding=tile)
        for other in L.neighbours(*tile):
            is_nearer = estimate(*other, L.exits) <= estimate(*before, L.exits) - 2
            if is_nearer and other in round_it and len(round_it[other]) - 1 <= cost + 1:
                return False
    return True


def moves_in(came, L):
    """Count the moves of a path that may run either way and lack its ends. None if it is none."""
    path = positions(came)
    if not isinstance(path, list) or not all(isinstance(each, tuple) for each in path):
        return None
    counts = []
    for way, end in product((path, path[::-1]), L.exits):
        whole = [L.start] * (way[:1] != [L.start]) + way + [end] * (way[-1:] != [end])
        if all(there in L.neighbours(*here) for here, there in pairwise(whole)):
            counts.append(len(whole) - 1)
    return min(counts, default=None)


def test_17_gives_a_shortest_path():
    for L in map(Maze, (*DRAWINGS, DETOUR, *random_drawings())):
        if (best := L.best_path()) and is_safe(L, best):
            came = student.resoud(L)
            if moves_in(came, L) != len(best) - 1:
                assert came == best, {
                    "en": f"a path of {len(best) - 1} moves, such as this one",
                    "fr": f"un chemin de {len(best) - 1} déplacements, comme celui-ci",
                }


def is_led_by_the_heap(drawing):
    """Whether resoud pushes other positions when the heap gives its second best, not its best."""
    add, remove, usual, pushes = student.tas_ajoute, student.tas_supprime, [], []

    def noting_add(T, v, *rest, **named):
        pushes.append(str(v))
        if usual and pushes != usual[: len(pushes)]:
            raise LookupError  # it is led astray, and might never end
        return add(T, v, *rest, **named)

    def remove_second(T, *rest, **named):
        value = remove(T, *rest, **named)
        if len(T):
            best, value = value, remove(T, *rest, **named)
            add(T, best, *rest, **named)
        return value

    try:
        student.tas_ajoute = noting_add
        student.resoud(Maze(drawing))
        usual, pushes, student.tas_supprime = pushes, [], remove_second
        with suppress(Exception):
            student.resoud(Maze(drawing))
    finally:
        student.tas_ajoute, student.tas_supprime = add, remove
    return pushes != usual


def test_17_uses_the_heap():
    assert any(map(is_led_by_the_heap, (DETOUR, TALL, OPEN))), {
        "en": "resoud must put its positions in the heap with tas_ajoute, "
        "and go on from the one that tas_supprime gives.",
        "fr": "resoud doit ranger ses positions dans le tas avec tas_ajoute, "
        "et repartir de celle que donne tas_supprime.",
    }


def test_17_remarks_on_the_statements_own_flaw():
    for L in map(Maze, UNSAFE):
        moves, fewest = moves_in(student.resoud(L), L), len(L.best_path()) - 1
        if moves and moves > fewest:
            words = {
                "en": f"This costs you nothing: here your path takes {moves} moves, and the best "
                f"{fewest}. The statement marks a tile when it is pushed, but a cheaper way to it "
                f"may still turn up. Marking it when it is popped mends that.\n{L}",
                "fr": f"Cela ne vous coûte rien\xa0: ici votre chemin fait {moves} déplacements, "
                f"et le meilleur {fewest}. L’énoncé marque une case quand elle entre dans le tas, "
                "alors qu’un meilleur chemin vers elle peut encore se présenter. Il suffit de la "
                f"marquer quand elle en sort.\n{L}",
            }
            warnings.warn(UserWarning(words), stacklevel=1)
            return


def marked(L, marks):
    """Draw a maze with other characters on some of its tiles."""
    tiles, (_, width, height) = L.tiles | marks, L
    return "\n".join("".join(tiles[x, y] for x in range(width)) for y in reversed(range(height)))


def test_18():
    for drawing in HOOK, WIDE, TALL:
        path = Maze(drawing).best_path()
        inner = dict.fromkeys(path[1:-1], "+")
        wanted = marked(Maze(drawing), inner | {path[0]: "?", path[-1]: "?"})
        # It is written for the student's own resoud, which may leave out the ends.
        for solution in path[1:-1], path[1:], path[:-1]:
            with suppress(Exception):
                if shows(
                    printed_by(student.afficher_labyrinthe_solution, Maze(drawing), solution),
                    wanted,
                ):
                    break
        else:
            printed = printed_by(student.afficher_labyrinthe_solution, Maze(drawing), path)
            if not shows(printed, wanted):
                assert printed == marked(Maze(drawing), inner), {
                    "en": "what it prints",
                    "fr": "l’affichage",
                }

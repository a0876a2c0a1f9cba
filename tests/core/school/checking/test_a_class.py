"""A class of fifteen, each in a style of its own, is ranked as a teacher would rank it."""

import json
import re
import zipfile

from core.school.checking import check_all, listing_of, read_assignment
from core.work import finish
from tests.core.oracle import CASES

COURSE = read_assignment(CASES.parents[1] / "resources" / "assignments" / "course")
SKELETON = COURSE.skeleton.in_language("fr")
ON_NUMPY = (CASES / "course" / "labyrinthe.py").read_text(encoding="utf-8")


def function_in(source, name):
    return re.search(rf"(?m)^def {name}\(.*\n(?:(?: .*)?\n)*", source)[0]


def with_functions(source, *functions):
    for each in functions:
        source = source.replace(function_in(source, re.search(r"def (\w+)", each)[1]), each + "\n")
    return source


NAMES = re.findall(r"(?m)^def (\w+)", COURSE.solution)[2:]
RIGHT = [function_in(COURSE.solution, name) for name in NAMES]
DONE = with_functions(SKELETON, *RIGHT)

RECURSIVE_HEAP = """def tas_supprime(T, poids):
    def descend(i):
        fils = [j for j in (2 * i + 1, 2 * i + 2) if j < len(T)]
        j = max([i] + fils, key=lambda k: poids(T[k]))
        if j != i:
            T.echange(i, j)
            descend(j)
    r, T[0] = T[0], T[len(T) - 1]
    T.supprime_fin()
    if len(T):
        descend(0)
    return r
"""
MARKS_WHEN_POPPED = """def resoud(L):
    S, (x, y) = sorties_labyrinthe(L), depart_labyrinthe(L)
    tas, pere, venu = Tableau(4 * len(L[0])), {}, {}
    tas_ajoute(T=tas, v=chiffre_position_ponderee(x, y, 0, 0), poids=poids_position_ponderee)
    while len(tas):
        n = tas_supprime(tas, poids_position_ponderee)
        x, y, c, h = dechiffre_position_ponderee(n)
        print("je regarde", x, y)
        if (x, y) in pere:
            continue
        pere[x, y] = venu.get(n)
        if (x, y) in S:
            chemin, p = [], (x, y)
            while p:
                chemin.append(p)
                p = pere[p]
            return chemin
        for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if L[0][indice(a, b, L[1], L[2])]:
                m = chiffre_position_ponderee(a, b, c + 1, cout_heuristique(a, b, S))
                venu[m] = (x, y)
                tas_ajoute(tas, m, poids_position_ponderee)
"""
QUEUE = """def resoud(L):
    file, vus = [[depart_labyrinthe(L)]], set()
    for p in file:
        x, y = p[-1]
        if L[0][x + y * L[1]] == 3:
            return p
        for n in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if L[0][n[0] + n[1] * L[1]] and n not in vus:
                vus.add(n)
                file.append(p + [n])
"""
DECORATIVE_HEAP = QUEUE.replace(
    "        x, y = p[-1]\n",
    "        x, y = p[-1]\n        T = Tableau(1)\n"
    "        tas_ajoute(T, 0, poids_max)\n        tas_supprime(T, poids_max)\n",
)
NOTEBOOK = {"cells": [{"cell_type": "code", "source": each} for each in ("len?", ON_NUMPY, "if")]}

# Each student's file, its content, and the exercises that a teacher fails. The best come first.
CLASS = [
    ("labyrinthe.py", with_functions(DONE, RECURSIVE_HEAP, MARKS_WHEN_POPPED), ""),
    ("TP final (1).PY", DONE.replace("    ", "\t").replace("\n", "\r\n"), ""),
    ("projet.ipynb", json.dumps(NOTEBOOK), ""),
    (
        "labyrinthe.py",
        with_functions(
            DONE.replace("φ", "phi"),
            "def tas_est_feuille(T, i):\n    return 0 if 2 * i + 1 < len(T) else 1",
        ).encode("cp1252"),
        "",
    ),
    ("labyrinthe.py", DONE + "while True:\n    print(resoud(L5))\n", ""),
    (
        "labyrinthe.py",
        with_functions(DONE, "def distance(x1, y1, x2, y2):\n    return (x1 - x2) + (y1 - y2)"),
        "14",
    ),
    ("labyrinthe.py", DONE.replace("    return sorties\n", "    print(sorties)\n"), "9"),
    ("labyrinthe.py", DONE.replace("    n = int(n)\n", "    n = int(n)\n      N = 65536\n"), "12"),
    (
        "labyrinthe.py",
        with_functions(
            ON_NUMPY,
            "def chiffre_position_ponderee(x, y, c, h):\n    return 1125912791875585",
            "def indice(x, y, largeur, hauteur):\n    return x + (hauteur - 1 - y) * largeur",
        ),
        "6 11",
    ),
    ("labyrinthe.py", DONE.replace("        i = (i - 1) // 2\n", "        break\n"), "2"),
    (
        "labyrinthe.py",
        DONE.replace("    T.supprime_fin()\n", "").replace(
            "(x, y - 1), (x - 1, y)]", "(x - 1, y)]"
        ),
        "4 16",
    ),
    ("labyrinthe.py", with_functions(DONE, DECORATIVE_HEAP), "17"),
    ("labyrinthe.py", DONE.replace("if (x, y) in sorties", "if (x, y) == sorties"), "17"),
    ("labyrinthe.py", with_functions(SKELETON, *RIGHT[:9]), "11 12 13 14 15 16 17 18"),
    (
        "labyrinthe.py",
        with_functions(SKELETON, RIGHT[0], QUEUE, RIGHT[7]),
        "2 3 4 6 7 9 11 12 13 14 15 16 17 18",
    ),
]


def test_each_loses_what_a_teacher_would_take_and_they_rank_as_listed(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        for number, (name, content, _) in enumerate(CLASS, 10):
            archive.writestr(f"Élève {number}_{number}_assignsubmission_file_/{name}", content)
    findings = finish(check_all(listing_of([str(tmp_path / "class.zip")]).entries, COURSE))
    lost = [
        " ".join(name for name, ok in each.to_json()["exercises"].items() if ok is False)
        for each in findings
    ]
    assert lost == [fails for *_, fails in CLASS]
    marks = [each.mark for each in findings]
    assert marks == sorted(marks, reverse=True)

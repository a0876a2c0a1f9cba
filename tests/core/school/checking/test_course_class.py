"""A class's hand-ins of the course's project get the marks that a fair teacher would give."""

import zipfile

import pytest

from tests.core.school.checking.test_assignments import changed, failed, mark, marked, result

SIFT_UP = "    i=len(T)-1\n"
RECURSIVE = """    def monte(i):
        if i and poids(T[i])>poids(T[(i-1)//2]):
            T.echange(i,(i-1)//2)
            monte((i-1)//2)
    return monte(len(T)-1)
"""
SORTED = "    T.tab[:len(T)]=sorted(T.tab[:len(T)],key=poids,reverse=True)\n    return\n"
POP = "        n=tas_supprime(tas,poids_position_ponderee)\n"
MARK = "            visite[indice(a,b,largeur,hauteur)]=n\n"
QUEUE = "    while len(tas)>0:\n", "    file=[d]\n    while file:\n"
ENQUEUE = MARK, MARK + "            file.append(chiffre_position_ponderee(a,b,c+1,0))\n"
LAST = "afficher_labyrinthe_solution(L3,resoud(L3))"
OLD = '"""\ndef distance(x1,y1,x2,y2):\n    return 0\n"""\n# Exercice 15'

# Best first: the exercises that are failed, and the changes to a file that earns full marks.
CLASS = {
    "recursive": ("", SIFT_UP, RECURSIVE),
    "ones and zeros": ("", "return 2*i+2<len(T)", "return int(2*i+2<len(T))"),
    "prints": ("", "    return x+y*largeur", "    print(x)\n    return x+y*largeur", "    ", "\t"),
    "hangs": ("", LAST, "while True: resoud(L1)"),
    "marks when popped": (
        "",
        *("    while len(tas)>0:\n", "    pere={d:d}\n    while len(tas)>0:\n"),
        "        if (x,y) in sorties:\n",
        "        if c and visite[x+y*largeur]!=-1: continue\n"
        "        visite[x+y*largeur]=pere[n]\n        if (x,y) in sorties:\n",
        MARK,
        "            pere[chiffre_position_ponderee(a,b,c+1,cout_heuristique(a,b,sorties))]=n\n",
        *("tas=Tableau(", "tas=Tableau(4*"),
    ),
    "as the crow flies": ("14", "abs(x1-x2)+abs(y1-y2)", "((x1-x2)**2+(y1-y2)**2)**.5"),
    "a space before def": ("14", "def distance", " def distance"),
    "hard-coded": ("11", "return x+y*N+c*N**2+h*N**3", "return 1125912791875585"),
    "no way into an exit": ("16", "donnees[i]!=0", "donnees[i]==1"),
    "an old version in quotes": ("18", "# Exercice 15", OLD, "(L,solution):", "(L,solution)"),
    "returns early": ("9 13", "    return S\n", "        return S\n", "-(c+h)", "-c+h"),
    "unfinished": ("12 15", "n=int(n)", "n=", "    return min(", "    # return min("),
    "sorts": ("2", SIFT_UP, SORTED),
    "a heap for show": ("17", *QUEUE, *ENQUEUE, POP, POP + "        n=file.pop(0)\n"),
    "a min-heap": ("2 4 13", "])<poids", "])>poids", "])<=poids", "])>=poids", "-(c+h)", "c+h"),
}


def test_fifteen_hand_ins_are_ranked_as_a_teacher_would(tmp_path):
    with zipfile.ZipFile(tmp_path / "class.zip", "w") as archive:
        for number, (name, (_, *changes)) in enumerate(CLASS.items()):
            archive.writestr(f"{name}_{number}_assignsubmission_file_/tp.py", changed(*changes))
    findings = {each.name: each for each in marked(tmp_path / "class.zip")}
    assert {name: " ".join(failed(each)) for name, each in findings.items()} == {
        name: fails for name, (fails, *_) in CLASS.items()
    }
    marks = [findings[name].mark for name in CLASS]
    assert marks == sorted(marks, reverse=True)


@pytest.mark.parametrize(
    ("old", "new", "name", "blamed"),
    [
        ("    return P\n", "return P\n", "16", "return P"),
        ("    return min(", "    # return min(", "15", "def cout_heuristique(x,y,sorties):"),
        ("abs(x1-x2)+abs(y1-y2)", "ecart(x1,x2)\ndef ecart(a,b)", "14", "def ecart(a,b)"),
    ],
)
def test_a_syntax_error_blames_its_own_line(tmp_path, old, new, name, blamed):
    finding = mark(tmp_path, changed(old, new))
    judgement = result(finding, name).judgement
    assert failed(finding) == [name] and "on line 1 " not in str(judgement.reason)
    assert finding.program.source.split("\n")[judgement.line - 1] == blamed

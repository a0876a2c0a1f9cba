"""The course's project: a heap, φ and A*.

The first part is given. Your work begins at “Exercise 1”: replace each `pass` with your code.
"""

from pathlib import Path


class Tableau:
    """An array of integers with a fixed capacity. It is empty at first."""

    def __init__(self, capacite):
        self.capacite = capacite
        self._cases = []

    def __len__(self):
        return len(self._cases)

    def __getitem__(self, i):
        return self._cases[self._verifie(i)]

    def __setitem__(self, i, v):
        self._cases[self._verifie(i)] = v

    def __repr__(self):
        return repr(self._cases)

    def _verifie(self, i):
        if not 0 <= i < len(self):
            raise IndexError(f"no slot {i} in a Tableau of length {len(self)}")
        return i

    def remplis(self, v):
        """Put v in every slot, up to the capacity."""
        self._cases = [v] * self.capacite

    def echange(self, i, j):
        """Swap two slots."""
        self[i], self[j] = self[j], self[i]

    def ajoute_fin(self, v):
        """Add v at the end."""
        if len(self) == self.capacite:
            raise OverflowError("the Tableau is full")
        self._cases.append(v)

    def supprime_fin(self):
        """Remove the last value, and return it."""
        if len(self) == 0:
            raise IndexError("the Tableau is empty")
        return self._cases.pop()


def poids_max(v):
    """Give the simplest weight: the value itself."""
    return v


def charger_labyrinthe(nom_fichier):
    """Read a maze that lies beside this file."""
    lignes = (Path(__file__).parent / nom_fichier).read_text().splitlines()
    largeur, hauteur = int(lignes[0]), int(lignes[1])
    donnees = Tableau(largeur * hauteur)
    for ligne in reversed(lignes[2 : 2 + hauteur]):
        for caractere in ligne.ljust(largeur):
            donnees.ajoute_fin({"#": 0, "D": 2, "S": 3}.get(caractere, 1))
    return (donnees, largeur, hauteur)


N = 2**16
L1 = charger_labyrinthe("lab1.txt")
L2 = charger_labyrinthe("lab2.txt")
L3 = charger_labyrinthe("lab3.txt")
L4 = charger_labyrinthe("lab4.txt")
L5 = charger_labyrinthe("lab5.txt")


# Exercise 1. The heap of the lecture
def creation_tas_cours():
    pass


print("1:", creation_tas_cours())


# Exercise 2. Push on a heap
def tas_ajoute(T, v, poids):
    pass


# Exercise 3. Leaves and right children
def tas_est_feuille(T, i):
    pass


def tas_possede_fils_droit(T, i):
    pass


# Exercise 4. Pop from a heap
def tas_supprime(T, poids):
    pass


# Exercise 5. What a heap costs
# Your answer:


# Exercise 6. The index of a tile
def indice(x, y, largeur, hauteur):
    pass


# Exercise 7. Print a maze
def afficher_labyrinthe(L):
    pass


afficher_labyrinthe(L1)


# Exercise 8. Find the start
def depart_labyrinthe(L):
    pass


print("8:", depart_labyrinthe(L1))


# Exercise 9. Find the exits
def sorties_labyrinthe(L):
    pass


print("9:", sorties_labyrinthe(L1))


# Exercise 10. φ is a bijection
# Your answer:


# Exercise 11. Encode a position
def chiffre_position_ponderee(x, y, c, h):
    pass


print("11:", chiffre_position_ponderee(1, 2, 3, 4))


# Exercise 12. Decode a position
def dechiffre_position_ponderee(n):
    pass


# Exercise 13. The weight of a position
def poids_position_ponderee(n):
    pass


# Exercise 14. The Manhattan distance
def distance(x1, y1, x2, y2):
    pass


# Exercise 15. The estimate
def cout_heuristique(x, y, sorties):
    pass


# Exercise 16. Where to go next
def positions_admissibles(x, y, L, visite):
    pass


# Exercise 17. A*
def resoud(L):
    pass


# Exercise 18. Print the path
def afficher_labyrinthe_solution(L, solution):
    pass


afficher_labyrinthe_solution(L1, resoud(L1))

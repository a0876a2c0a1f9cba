"""The teacher's solution. Its functions stand in for those that a student got wrong."""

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


# Exercise 1
def creation_tas_cours():
    T = Tableau(20)
    for v in [23, 15, 7, 12, 5, 6, 1, 4, 8, 2]:
        T.ajoute_fin(v)
    return T


# Exercise 2
def tas_ajoute(T, v, poids):
    T.ajoute_fin(v)
    i = len(T) - 1
    while i > 0 and poids(T[(i - 1) // 2]) < poids(T[i]):
        T.echange(i, (i - 1) // 2)
        i = (i - 1) // 2


# Exercise 3
def tas_est_feuille(T, i):
    return 2 * i + 1 >= len(T)


def tas_possede_fils_droit(T, i):
    return 2 * i + 2 < len(T)


# Exercise 4
def tas_supprime(T, poids):
    sommet = T[0]
    T.echange(0, len(T) - 1)
    T.supprime_fin()
    i = 0
    while not tas_est_feuille(T, i):
        fils = 2 * i + 1
        if tas_possede_fils_droit(T, i) and poids(T[fils + 1]) > poids(T[fils]):
            fils += 1
        if poids(T[fils]) <= poids(T[i]):
            break
        T.echange(i, fils)
        i = fils
    return sommet


# Exercise 6
def indice(x, y, largeur, hauteur):
    return x + y * largeur


# Exercise 7
def afficher_labyrinthe(L):
    donnees, largeur, hauteur = L
    for y in reversed(range(hauteur)):
        print("".join("# DS"[donnees[indice(x, y, largeur, hauteur)]] for x in range(largeur)))


# Exercise 8
def depart_labyrinthe(L):
    donnees, largeur, hauteur = L
    for y in range(hauteur):
        for x in range(largeur):
            if donnees[indice(x, y, largeur, hauteur)] == 2:
                return (x, y)
    return None


# Exercise 9
def sorties_labyrinthe(L):
    donnees, largeur, hauteur = L
    sorties = []
    for y in range(hauteur):
        for x in range(largeur):
            if donnees[indice(x, y, largeur, hauteur)] == 3:
                sorties.append((x, y))
    return sorties


# Exercise 11
def chiffre_position_ponderee(x, y, c, h):
    return x + y * N + c * N**2 + h * N**3


# Exercise 12
def dechiffre_position_ponderee(n):
    n = int(n)
    return (n % N, n // N % N, n // N**2 % N, n // N**3)


# Exercise 13
def poids_position_ponderee(n):
    _, _, c, h = dechiffre_position_ponderee(n)
    return -(c + h)


# Exercise 14
def distance(x1, y1, x2, y2):
    return abs(x1 - x2) + abs(y1 - y2)


# Exercise 15
def cout_heuristique(x, y, sorties):
    return min(distance(x, y, a, b) for a, b in sorties)


# Exercise 16
def positions_admissibles(x, y, L, visite):
    donnees, largeur, hauteur = L
    positions = []
    for a, b in [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)]:
        i = indice(a, b, largeur, hauteur)
        if donnees[i] != 0 and visite[i] == -1:
            positions.append((a, b))
    return positions


# Exercise 17
def resoud(L):
    _, largeur, hauteur = L
    depart, sorties = depart_labyrinthe(L), sorties_labyrinthe(L)
    tas, visite = Tableau(largeur * hauteur), Tableau(largeur * hauteur)
    visite.remplis(-1)
    n = chiffre_position_ponderee(*depart, 0, cout_heuristique(*depart, sorties))
    tas_ajoute(tas, n, poids_position_ponderee)
    visite[indice(*depart, largeur, hauteur)] = n
    while len(tas) > 0:
        n = tas_supprime(tas, poids_position_ponderee)
        x, y, c, _ = dechiffre_position_ponderee(n)
        if (x, y) in sorties:
            chemin = [(x, y)]
            while (x, y) != depart:
                x, y, _, _ = dechiffre_position_ponderee(visite[indice(x, y, largeur, hauteur)])
                chemin.append((x, y))
            return chemin[::-1]
        for a, b in positions_admissibles(x, y, L, visite):
            visite[indice(a, b, largeur, hauteur)] = n
            voisine = chiffre_position_ponderee(a, b, c + 1, cout_heuristique(a, b, sorties))
            tas_ajoute(tas, voisine, poids_position_ponderee)
    return []


# Exercise 18
def afficher_labyrinthe_solution(L, solution):
    donnees, largeur, hauteur = L
    for y in reversed(range(hauteur)):
        ligne = ""
        for x in range(largeur):
            code = donnees[indice(x, y, largeur, hauteur)]
            ligne += "+" if code == 1 and (x, y) in solution else "# DS"[code]
        print(ligne)

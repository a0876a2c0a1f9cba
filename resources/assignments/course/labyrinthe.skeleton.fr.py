"""Le projet du cours : un tas, φ et A*.

Le début est fourni. Votre travail commence à « Exercice 1 » : remplacez chaque `pass`.
"""

from pathlib import Path


class Tableau:
    """Un tableau d’entiers de capacité fixe. Il est vide au départ."""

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
            raise IndexError(f"pas de case {i} dans un Tableau de longueur {len(self)}")
        return i

    def remplis(self, v):
        """Met v dans toutes les cases, jusqu’à la capacité."""
        self._cases = [v] * self.capacite

    def echange(self, i, j):
        """Échange deux cases."""
        self[i], self[j] = self[j], self[i]

    def ajoute_fin(self, v):
        """Ajoute v à la fin."""
        if len(self) == self.capacite:
            raise OverflowError("le Tableau est plein")
        self._cases.append(v)

    def supprime_fin(self):
        """Retire la dernière valeur, et la renvoie."""
        if len(self) == 0:
            raise IndexError("le Tableau est vide")
        return self._cases.pop()


def poids_max(v):
    """Donne le poids le plus simple : la valeur elle-même."""
    return v


def charger_labyrinthe(nom_fichier):
    """Lit un labyrinthe placé à côté de ce fichier."""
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


# Exercice 1. Le tas du cours
def creation_tas_cours():
    pass


print("1:", creation_tas_cours())


# Exercice 2. Ajouter au tas
def tas_ajoute(T, v, poids):
    pass


# Exercice 3. Feuilles et fils droits
def tas_est_feuille(T, i):
    pass


def tas_possede_fils_droit(T, i):
    pass


# Exercice 4. Retirer du tas
def tas_supprime(T, poids):
    pass


# Exercice 5. Complexité du tas
# Votre réponse :


# Exercice 6. L’indice d’une case
def indice(x, y, largeur, hauteur):
    pass


# Exercice 7. Afficher un labyrinthe
def afficher_labyrinthe(L):
    pass


afficher_labyrinthe(L1)


# Exercice 8. Trouver le départ
def depart_labyrinthe(L):
    pass


print("8:", depart_labyrinthe(L1))


# Exercice 9. Trouver les sorties
def sorties_labyrinthe(L):
    pass


print("9:", sorties_labyrinthe(L1))


# Exercice 10. φ est une bijection
# Votre réponse :


# Exercice 11. Chiffrer une position
def chiffre_position_ponderee(x, y, c, h):
    pass


print("11:", chiffre_position_ponderee(1, 2, 3, 4))


# Exercice 12. Déchiffrer une position
def dechiffre_position_ponderee(n):
    pass


# Exercice 13. Le poids d’une position
def poids_position_ponderee(n):
    pass


# Exercice 14. La distance de Manhattan
def distance(x1, y1, x2, y2):
    pass


# Exercice 15. Le coût heuristique
def cout_heuristique(x, y, sorties):
    pass


# Exercice 16. Les positions admissibles
def positions_admissibles(x, y, L, visite):
    pass


# Exercice 17. A*
def resoud(L):
    pass


# Exercice 18. Afficher la solution
def afficher_labyrinthe_solution(L, solution):
    pass


afficher_labyrinthe_solution(L1, resoud(L1))

"""Union-find."""

from core.structures.int_tables import tile_table


class DisjointSets:
    """The integers below `size`, each alone in its set at first. A set is named by its root."""

    def __init__(self, size: int) -> None:
        # A member holds its parent; a root holds minus the size of its set.
        self._links = tile_table(size)

    def find(self, member: int) -> int:
        links = self._links
        root = member
        while links[root] >= 0:
            root = links[root]
        while member != root:
            links[member], member = root, links[member]
        return root

    def merge(self, root: int, other_root: int) -> tuple[int, int]:
        """Join two different sets. Returns the smaller one's root, then the root that stays."""
        links = self._links
        is_smaller = links[root] > links[other_root]
        absorbed, kept = (root, other_root) if is_smaller else (other_root, root)
        links[kept] += links[absorbed]
        links[absorbed] = kept
        return absorbed, kept

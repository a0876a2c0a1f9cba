"""The priority queue of D* Lite."""

from heapq import heappop, heappush

Key = tuple[int, int]


class KeyedQueue:
    """Tiles, lowest key first. Unlike in a plain heap, a tile can change its key, or leave."""

    def __init__(self) -> None:
        self.keys: dict[int, Key] = {}
        self._heap: list[tuple[Key, int]] = []  # an outdated entry stays until it comes to the top

    def put(self, tile: int, key: Key) -> None:
        self.keys[tile] = key
        heappush(self._heap, (key, tile))

    def remove(self, tile: int) -> None:
        del self.keys[tile]

    def lowest(self) -> tuple[Key, int] | None:
        """Give the lowest key and its tile, which stays in the queue. None if it is empty."""
        while self._heap:
            key, tile = self._heap[0]
            if self.keys.get(tile) == key:
                return key, tile
            heappop(self._heap)
        return None

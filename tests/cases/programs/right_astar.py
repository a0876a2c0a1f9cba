from heapq import heappop, heappush


def solve(maze):
    cost, came_from, frontier = {maze.start: 0}, {maze.start: None}, [(0, maze.start)]
    while frontier:
        _, here = heappop(frontier)
        if here in maze.exits:
            path = []
            while here:
                path.append(here)
                here = came_from[here]
            return path[::-1]
        for there in maze.neighbours(here):
            new_cost = cost[here] + maze.cost(here, there)
            if new_cost < cost.get(there, float("inf")):
                cost[there], came_from[there] = new_cost, here
                rest = min(maze.distance(there, each) for each in maze.exits)
                heappush(frontier, (new_cost + rest, there))
    return None

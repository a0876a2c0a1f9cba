/* Breadth-first search, through the protocol of run:. */
#include <stdio.h>

static char rows[256][258];
static int from[65536], queue[65536];

static void print_path(int tile, int start) {
    if (tile != start) print_path(from[tile] - 1, start);
    printf("%d %d\n", tile % 256, tile / 256);
}

int main(void) {
    int width, height, start = 0, first = 0, last = 0, moves[] = {256, 1, -256, -1};
    if (scanf("%d %d%*c", &width, &height) != 2) return 1;
    for (int y = height - 1; y >= 0 && fgets(rows[y], 258, stdin); y--)
        for (int x = 0; x < width; x++)
            if (rows[y][x] == 'D') start = x + 256 * y;
    from[queue[last++] = start] = start + 1;
    while (first < last) {
        int here = queue[first++];
        printf("explore %d %d\n", here % 256, here / 256);
        if (rows[here / 256][here % 256] == 'S') {
            print_path(here, start);
            break;
        }
        for (int side = 0; side < 4; side++) {
            int there = here + moves[side];
            if (rows[there / 256][there % 256] != '#' && !from[there])
                from[queue[last++] = there] = here + 1;
        }
    }
    return 0;
}

/* A micromouse with its left hand on the wall, which never stops. */
#include <stdio.h>
#include <string.h>

static int ask(const char *request) {
    char answer[32] = "";
    puts(request);
    fflush(stdout);
    return fgets(answer, sizeof answer, stdin) && !strcmp(answer, "true\n");
}

int main(void) {
    fputs("Running...\n", stderr);
    for (;;) {
        if (!ask("wallLeft")) ask("turnLeft");
        while (ask("wallFront")) ask("turnRight");
        ask("moveForward");
    }
}

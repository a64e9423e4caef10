// Exercise 2: move a tower by recursion.

#include <stdio.h>
#include <stdlib.h>

void move_disk(int disk, int from, int to) {
    printf("Move disk %d from peg %d to peg %d\n", disk, from, to);
}

// Moves disks 1 to n by calls of move_disk. n may be 0.
void move_tower(int n, int start, int goal, int spare) {
    // BEGIN SOLUTION
    if (n > 0) {
        move_tower(n - 1, start, spare, goal);
        move_disk(n, start, goal);
        move_tower(n - 1, spare, goal, start);
    }
    // END SOLUTION
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return EXIT_FAILURE;
    move_tower(n, 1, 3, 2);
}

// Exercise 4: move a tower by the alternating rule.

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// stacks[peg] holds the disks of peg 1, 2 or 3, from the bottom up.
int stacks[4][64];
int heights[4];

void push(int peg, int disk) {
    assert(1 <= peg && peg <= 3 && heights[peg] < 64);
    stacks[peg][heights[peg]++] = disk;
}

int pop(int peg) {
    assert(1 <= peg && peg <= 3 && heights[peg] > 0);
    return stacks[peg][--heights[peg]];
}

// The top disk. An empty peg counts as larger than any disk.
int top(int peg) {
    return heights[peg] > 0 ? stacks[peg][heights[peg] - 1] : 99;
}

void move_disk(int disk, int from, int to) {
    printf("Move disk %d from peg %d to peg %d\n", disk, from, to);
}

// Moves disks 1 to n by calls of move_disk. n may be 0.
void move_tower(int n, int start, int goal, int spare) {
    heights[1] = heights[2] = heights[3] = 0;
    for (int disk = n; disk >= 1; disk--) {
        push(start, disk);
    }
    // BEGIN SOLUTION
    int circle[3] = {start, spare, goal};
    if (n % 2 == 1) {
        circle[1] = goal;
        circle[2] = spare;
    }
    int smallest = 0; // Where in the circle disk 1 is.
    for (uint64_t k = 1; k < UINT64_C(1) << n; k++) {
        int from = circle[(smallest + 1) % 3];
        int to = circle[(smallest + 2) % 3];
        if (k % 2 == 1) { // Disk 1 goes one peg on.
            from = circle[smallest];
            smallest = (smallest + 1) % 3;
            to = circle[smallest];
        } else if (top(from) > top(to)) {
            // Between the other two pegs, one way is legal.
            from = circle[(smallest + 2) % 3];
            to = circle[(smallest + 1) % 3];
        }
        int disk = pop(from);
        push(to, disk);
        move_disk(disk, from, to);
    }
    // END SOLUTION
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return EXIT_FAILURE;
    move_tower(n, 1, 3, 2);
}

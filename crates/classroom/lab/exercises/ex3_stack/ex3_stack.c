// Exercise 3: move a tower with a stack, and no recursion.

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

// A TOWER task is to move disks 1 to n.
// A DISK task is to move disk n alone.
typedef struct {
    enum { TOWER, DISK } kind;
    int n, start, goal, spare;
} Task;

enum { ROOM = 200 };
Task tasks[ROOM];
int height = 0; // How many tasks are on the stack.

void push(Task task) {
    assert(height < ROOM);
    tasks[height++] = task;
}

Task pop(void) {
    assert(height > 0);
    return tasks[--height];
}

void move_disk(int disk, int from, int to) {
    printf("Move disk %d from peg %d to peg %d\n", disk, from, to);
}

// Moves disks 1 to n by calls of move_disk. n may be 0.
void move_tower(int n, int start, int goal, int spare) {
    push((Task){TOWER, n, start, goal, spare});
    // BEGIN SOLUTION
    while (height > 0) {
        Task t = pop();
        if (t.kind == DISK) {
            move_disk(t.n, t.start, t.goal);
        } else if (t.n > 0) {
            // In reverse: the last one pushed is popped first.
            push((Task){TOWER, t.n - 1, t.spare, t.goal, t.start});
            push((Task){DISK, t.n, t.start, t.goal, t.spare});
            push((Task){TOWER, t.n - 1, t.start, t.spare, t.goal});
        }
    }
    // END SOLUTION
}

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return EXIT_FAILURE;
    move_tower(n, 1, 3, 2);
}

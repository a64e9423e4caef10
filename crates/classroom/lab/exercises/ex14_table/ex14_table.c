// Exercise 14: count the loads with a table.

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// How many loads of boxes 1 to n weigh at most limit.
// Box d weighs d * d. n is at most 60, and limit at most 10,000.
uint64_t light_loads(int n, int limit) {
    // BEGIN SOLUTION
    uint64_t row[10001];
    // With no boxes, there is only the empty load.
    for (int w = 0; w <= 10000; w++) row[w] = 1;
    for (int d = 1; d <= n; d++) {
        // From the right, so that row[w - d * d] is not yet changed.
        for (int w = limit; w >= d * d; w--) row[w] += row[w - d * d];
    }
    return row[limit];
    // END SOLUTION
}

int main(void) {
    int n, limit;
    if (scanf("%d %d", &n, &limit) != 2) return EXIT_FAILURE;
    printf("%" PRIu64 "\n", light_loads(n, limit));
}

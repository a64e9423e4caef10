// Reports what a student's function does. It is added to the end of the student's file.

#include <stdio.h>
#include <stdlib.h>

enum { LAB_MOST_MOVES = 5000, LAB_DEEP = 5, LAB_MOST_NUMBERS = 64 };

static FILE *lab_channel;
static int lab_moves, lab_open_calls, lab_result_length;
static long long lab_deep_calls;
static char lab_result[24 * LAB_MOST_NUMBERS];

// Opens the channel, reads the numbers of the case, and returns how many there are.
int lab_start(unsigned long long *numbers) {
    char name[64];
    if (scanf("%63s", name) != 1 || !(lab_channel = fopen(name, "w"))) exit(EXIT_FAILURE);
    // Nothing may be lost if the function crashes.
    setvbuf(lab_channel, NULL, _IONBF, 0);
    setvbuf(stdout, NULL, _IONBF, 0);
    int count = 0;
    while (count < LAB_MOST_NUMBERS && scanf("%llu", &numbers[count]) == 1) count++;
    return count;
}

int lab_call(void) {
    lab_deep_calls += lab_moves == 0 && lab_open_calls >= LAB_DEEP;
    return ++lab_open_calls;
}

// The compiler calls this as a function returns, with what lab_call gave it.
// cppcheck-suppress constParameter
void lab_return(int *open_calls) {
    lab_open_calls = *open_calls - 1;
}

void lab_move(long long disk, long long from, long long to) {
    lab_deep_calls += lab_open_calls > LAB_DEEP;
    fprintf(lab_channel, "move %lld %lld %lld\n", disk, from, to);
    if (++lab_moves == LAB_MOST_MOVES) exit(EXIT_SUCCESS);
}

void lab_unsigned(unsigned long long value) {
    lab_result_length += snprintf(lab_result + lab_result_length, 24, " %llu", value);
}

void lab_signed(long long value) {
    lab_result_length += snprintf(lab_result + lab_result_length, 24, " %lld", value);
}

void lab_finish(void) {
    fprintf(lab_channel, "deep %lld\nreturn%s\n", lab_deep_calls, lab_result);
    exit(EXIT_SUCCESS);
}

// Reports what a student's function does. It is a file of its own, which the student's macros
// cannot reach. The hooks declare its functions, and avoid `int`, which students redefine.

#include <stdio.h>
#include <stdlib.h>

enum { LAB_MOST_MOVES = 5000, LAB_MOST_NUMBERS = 64 };

static FILE *lab_channel;
static long long lab_open_calls, lab_depth;
static int lab_moves, lab_result_length;
static char lab_result[24 * LAB_MOST_NUMBERS];

// The first time, opens the channel, reads the numbers of the case, and returns 1.
long long lab_start(unsigned long long *numbers, long long *count) {
    if (lab_channel) return 0;
    const char *words = getenv("HANOI_CASE");
    char name[64];
    int length;
    if (!words || sscanf(words, "%63s%n", name, &length) != 1) exit(EXIT_FAILURE);
    for (*count = 0; *count < LAB_MOST_NUMBERS; ++*count) {
        words += length;
        if (sscanf(words, "%llu%n", &numbers[*count], &length) != 1) break;
    }
    lab_channel = fopen(name, "w");
    if (!lab_channel) exit(EXIT_FAILURE);
    // Nothing may be lost if the function crashes.
    setvbuf(lab_channel, NULL, _IONBF, 0);
    fflush(stdout);
    setvbuf(stdout, NULL, _IONBF, 0);
    fputs("call\n", lab_channel);
    return 1;
}

void lab_silence(void) {
#ifdef _WIN32
    const char *nowhere = "NUL";
#else
    const char *nowhere = "/dev/null";
#endif
    static char buffers[2][BUFSIZ];
    if (!freopen(nowhere, "w", stdout) || !freopen(nowhere, "w", stderr)) exit(EXIT_FAILURE);
    setvbuf(stdout, buffers[0], _IOFBF, BUFSIZ);
    setvbuf(stderr, buffers[1], _IOFBF, BUFSIZ);
}

long long lab_call(long long parameters) {
    lab_open_calls++;
    if (parameters >= 3 && lab_open_calls > lab_depth) lab_depth = lab_open_calls;
    return lab_open_calls;
}

// The compiler calls this as a function returns, with what lab_call gave it.
// cppcheck-suppress constParameter
void lab_return(long long *open_calls) {
    lab_open_calls = *open_calls - 1;
}

void lab_move(long long disk, long long from, long long to) {
    if (!lab_channel) return;
    fprintf(lab_channel, "move %lld %lld %lld\n", disk, from, to);
    if (++lab_moves == LAB_MOST_MOVES) exit(EXIT_SUCCESS);
}

void lab_unsigned(unsigned long long value) {
    if (lab_result_length >= 22 * LAB_MOST_NUMBERS) return;
    lab_result_length += snprintf(lab_result + lab_result_length, 24, " %llu", value);
}

void lab_signed(long long value) {
    if (lab_result_length >= 22 * LAB_MOST_NUMBERS) return;
    lab_result_length += snprintf(lab_result + lab_result_length, 24, " %lld", value);
}

void lab_finish(void) {
    fprintf(lab_channel, "depth %lld\nreturn%s\n", lab_depth, lab_result);
    exit(EXIT_SUCCESS);
}

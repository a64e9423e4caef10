// Reports what a student's method does. It is added to the end of the
// student's file, where nothing can be imported.
final class LabDriver {
    private static final int MOST_MOVES = 5000;
    private static final int DEEPEST = 64;
    private static final String[] CASE =
        System.getenv("HANOI_CASE").split(" ");
    private static final StringBuilder RESULT =
        new StringBuilder("return");

    private static java.io.PrintStream channel;
    private static int moves;
    private static long depth;

    private LabDriver() { }

    // The first time, opens the channel and returns true.
    static boolean start() {
        if (channel != null) {
            return false;
        }
        try {
            channel = new java.io.PrintStream(
                new java.io.FileOutputStream(CASE[0]), true);
        } catch (java.io.IOException cause) {
            throw new java.io.UncheckedIOException(cause);
        }
        return true;
    }

    static long[] numbers() {
        long[] numbers = new long[CASE.length - 1];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Long.parseUnsignedLong(CASE[i + 1]);
        }
        return numbers;
    }

    static int[] narrow(long[] numbers) {
        int[] narrow = new int[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            narrow[i] = (int) numbers[i];
        }
        return narrow;
    }

    static void call(int parameters) {
        if (parameters >= 3) {
            long openCalls = StackWalker.getInstance().walk(all -> all
                .filter(it -> !it.getClassName().startsWith("java."))
                .limit(DEEPEST)
                .count());
            depth = Math.max(depth, openCalls);
        }
    }

    static void move(long disk, long from, long to) {
        if (channel != null) {
            channel.println("move " + disk + " " + from + " " + to);
            moves++;
        }
        if (moves == MOST_MOVES) {
            System.exit(0);
        }
    }

    static void unsigned(long value) {
        RESULT.append(' ').append(Long.toUnsignedString(value));
    }

    static void signed(long... values) {
        for (long value : values) {
            RESULT.append(' ').append(value);
        }
    }

    static void finish() {
        channel.println("depth " + depth);
        channel.println(RESULT);
        System.exit(0);
    }
}

// Reports what a student's method does. It is added to the end of the student's file, where
// nothing can be imported.
final class LabDriver {
    private static final int MOST_MOVES = 5000;
    private static final int DEEP = 5;
    private static final StringBuilder RESULT = new StringBuilder("return");

    private static java.io.PrintStream channel;
    private static int moves;
    private static long deepCalls;

    private LabDriver() { }

    // Opens the channel, and returns the numbers of the case.
    static long[] start() {
        try {
            String[] words = new String(System.in.readAllBytes()).trim().split(" ");
            channel = new java.io.PrintStream(new java.io.FileOutputStream(words[0]), true);
            long[] numbers = new long[words.length - 1];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = Long.parseUnsignedLong(words[i + 1]);
            }
            return numbers;
        } catch (java.io.IOException cause) {
            throw new java.io.UncheckedIOException(cause);
        }
    }

    static int[] narrow(long[] numbers) {
        int[] narrow = new int[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            narrow[i] = (int) numbers[i];
        }
        return narrow;
    }

    static void call() {
        if (moves == 0) {
            countIfDeep();
        }
    }

    private static void countIfDeep() {
        // Besides the open calls, the stack holds main, the new call and two of this class.
        long frames = StackWalker.getInstance().walk(stack -> stack
            .filter(frame -> !frame.getClassName().startsWith("java."))
            .limit(DEEP + 4)
            .count());
        if (frames == DEEP + 4) {
            deepCalls++;
        }
    }

    static void move(long disk, long from, long to) {
        if (channel != null) {
            channel.println("move " + disk + " " + from + " " + to);
            moves++;
            countIfDeep();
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
        channel.println("deep " + deepCalls);
        channel.println(RESULT);
        System.exit(0);
    }
}

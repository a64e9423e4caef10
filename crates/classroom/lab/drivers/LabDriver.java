package hanoilab;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;

// Reports what a student's method does. It has a package of its own,
// so that no class of the student's hides one that it uses.
public final class LabDriver {
    private static final int MOST_MOVES = 5000;
    private static final int DEEPEST = 64;
    private static final String[] CASE =
        System.getenv("HANOI_CASE").split(" ");
    private static final StringBuilder RESULT =
        new StringBuilder("return");

    private static PrintStream channel;
    private static int moves;
    private static long depth;

    private LabDriver() { }

    // The first time, opens the channel and returns true.
    public static boolean start() {
        if (channel != null) {
            return false;
        }
        try {
            channel = new PrintStream(
                new FileOutputStream(CASE[0]), true);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
        channel.println("call");
        return true;
    }

    // From now on, nothing is printed, or even turned into text.
    public static void silence() {
        var nowhere = new PrintStream(OutputStream.nullOutputStream()) {
            @Override
            public void print(String text) { }

            @Override
            public void print(Object value) { }

            @Override
            public void println(Object value) { }

            @Override
            public PrintStream format(String form, Object... values) {
                return this;
            }
        };
        System.setOut(nowhere);
        System.setErr(nowhere);
    }

    public static long[] numbers() {
        long[] numbers = new long[CASE.length - 1];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = Long.parseUnsignedLong(CASE[i + 1]);
        }
        return numbers;
    }

    public static int[] narrow(long[] numbers) {
        int[] narrow = new int[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            narrow[i] = (int) numbers[i];
        }
        return narrow;
    }

    public static void call(int parameters) {
        if (parameters >= 3) {
            long openCalls = StackWalker.getInstance().walk(all -> all
                .filter(it -> !it.getClassName().startsWith("java."))
                .limit(DEEPEST)
                .count());
            depth = Math.max(depth, openCalls);
        }
    }

    public static void move(long disk, long from, long to) {
        if (channel != null) {
            channel.println("move " + disk + " " + from + " " + to);
            moves++;
        }
        if (moves == MOST_MOVES) {
            System.exit(0);
        }
    }

    public static void unsigned(long value) {
        RESULT.append(' ').append(Long.toUnsignedString(value));
    }

    public static void signed(long... values) {
        for (long value : values) {
            RESULT.append(' ').append(value);
        }
    }

    public static void finish() {
        channel.println("depth " + depth);
        channel.println(RESULT);
        System.exit(0);
    }
}

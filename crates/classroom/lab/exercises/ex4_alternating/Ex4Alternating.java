// Exercise 4: move a tower by the alternating rule.

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Scanner;

public class Ex4Alternating {
    // Moves disks 1 to n by calls of moveDisk. n may be 0.
    static void moveTower(int n, int start, int goal, int spare) {
        // stacks.get(peg) holds that peg's disks.
        Map<Integer, Deque<Integer>> stacks = Map.of(
            start, new ArrayDeque<>(),
            goal, new ArrayDeque<>(),
            spare, new ArrayDeque<>());
        for (int disk = n; disk >= 1; disk--) {
            stacks.get(start).push(disk);
        }
        // BEGIN SOLUTION
        int[] circle = {start, spare, goal};
        if (n % 2 == 1) {
            circle = new int[] {start, goal, spare};
        }
        int smallest = 0; // Where in the circle disk 1 is.
        for (long k = 1; k < 1L << n; k++) {
            int from = circle[(smallest + 1) % 3];
            int to = circle[(smallest + 2) % 3];
            if (k % 2 == 1) { // Disk 1 goes one peg on.
                from = circle[smallest];
                smallest = (smallest + 1) % 3;
                to = circle[smallest];
            } else if (top(stacks.get(from)) > top(stacks.get(to))) {
                // Between the other two pegs, one way is legal.
                from = circle[(smallest + 2) % 3];
                to = circle[(smallest + 1) % 3];
            }
            int disk = stacks.get(from).pop();
            stacks.get(to).push(disk);
            moveDisk(disk, from, to);
        }
        // END SOLUTION
    }

    // The top disk. An empty peg counts as larger than any disk.
    static int top(Deque<Integer> stack) {
        return stack.isEmpty() ? Integer.MAX_VALUE : stack.peek();
    }

    static void moveDisk(int disk, int from, int to) {
        System.out.println("Move disk " + disk
            + " from peg " + from + " to peg " + to);
    }

    public static void main(String[] args) {
        moveTower(new Scanner(System.in).nextInt(), 1, 3, 2);
    }
}

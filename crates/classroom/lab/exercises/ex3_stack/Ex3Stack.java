// Exercise 3: move a tower with a stack, and no recursion.

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Scanner;

public class Ex3Stack {
    // A TOWER task is to move disks 1 to n.
    // A DISK task is to move disk n alone.
    static final int TOWER = 0;
    static final int DISK = 1;

    record Task(int kind, int n, int start, int goal, int spare) { }

    // Moves disks 1 to n by calls of moveDisk. n may be 0.
    static void moveTower(int n, int start, int goal, int spare) {
        Deque<Task> tasks = new ArrayDeque<>();
        tasks.push(new Task(TOWER, n, start, goal, spare));
        // BEGIN SOLUTION
        while (!tasks.isEmpty()) {
            Task task = tasks.pop();
            n = task.n();
            start = task.start();
            goal = task.goal();
            spare = task.spare();
            if (task.kind() == DISK) {
                moveDisk(n, start, goal);
            } else if (n > 0) {
                // In reverse: the last one pushed is popped first.
                tasks.push(new Task(TOWER, n - 1, spare, goal, start));
                tasks.push(new Task(DISK, n, start, goal, spare));
                tasks.push(new Task(TOWER, n - 1, start, spare, goal));
            }
        }
        // END SOLUTION
    }

    static void moveDisk(int disk, int from, int to) {
        System.out.println("Move disk " + disk
            + " from peg " + from + " to peg " + to);
    }

    public static void main(String[] args) {
        moveTower(new Scanner(System.in).nextInt(), 1, 3, 2);
    }
}

// Exercise 2: move a tower by recursion.

import java.util.Scanner;

public class Ex2Recursion {
    // Moves disks 1 to n by calls of moveDisk. n may be 0.
    static void moveTower(int n, int start, int goal, int spare) {
        // BEGIN SOLUTION
        if (n > 0) {
            moveTower(n - 1, start, spare, goal);
            moveDisk(n, start, goal);
            moveTower(n - 1, spare, goal, start);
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

// Exercise 14: count the loads with a table.

import java.util.Scanner;

public class Ex14Table {
    // How many loads of boxes 1 to n weigh at most limit.
    // Box d weighs d * d. n is at most 60, and limit at most 10,000.
    static long lightLoads(int n, int limit) {
        // BEGIN SOLUTION
        long[] row = new long[limit + 1];
        for (int w = 0; w <= limit; w++) {
            row[w] = 1; // With no boxes, only the empty load.
        }
        for (int d = 1; d <= n; d++) {
            long[] above = row.clone();
            for (int w = d * d; w <= limit; w++) {
                row[w] = above[w] + above[w - d * d];
            }
        }
        return row[limit];
        // END SOLUTION
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        System.out.println(lightLoads(n, in.nextInt()));
    }
}

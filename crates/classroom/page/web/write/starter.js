/** What the editor holds at first. */
export const STARTER = `// Move disks 1 to n. 1 is the smallest.
// One move is moveDisk(disk, from, to).
function moveTower(n, start, goal, spare) {
  // So far, this works for 1 disk only.
  moveDisk(n, start, goal);
}
`;

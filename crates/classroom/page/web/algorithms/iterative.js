// The explicit stack, one line at a time.

/** @typedef {Tower & {kind: "tower" | "disk"}} Task */
/**
 * `popped` is the task in hand, and `split` is the first tower that was split since the last move.
 * @typedef {{tasks: Task[], popped?: Task, split?: Task}} TaskStack
 */

/** @type {Solver<TaskStack>} */
export const iterative = {
  lines: {
    start: { python: "tasks = [", rust: "let mut tasks" },
    pop: { python: "tasks.pop()", rust: "tasks.pop()" },
    move: { python: "move_disk(n", rust: "move_disk(next)" },
    empty: { python: "elif n > 0", rust: "Task::Tower(0" },
    pushBack: { python: "n - 1, spare", rust: "n - 1, spare" },
    pushDisk: { python: 'append(("disk"', rust: "push(Task::Disk" },
    pushAside: { python: "n - 1, start", rust: "n - 1, from" },
    end: { python: "while tasks", rust: "while let" },
  },

  *run(tower) {
    /** @type {Task[]} */
    const tasks = [{ ...tower, kind: "tower" }];
    /** @type {Task | undefined} */
    let popped;
    /** @type {Task | undefined} */
    let split;
    /** @param {string} line */
    const at = (line) => ({ line, variables: { tasks: [...tasks], popped, split } });

    yield at("start");
    while ((popped = tasks.pop())) {
      const { kind, n, from, to, spare } = popped;
      yield at("pop");
      if (kind === "disk") {
        yield { ...at("move"), move: { disk: n, from, to } };
        split = undefined;
      } else if (n === 0) {
        yield at("empty");
      } else {
        split ??= popped;
        tasks.push({ kind: "tower", n: n - 1, from: spare, to, spare: from });
        yield at("pushBack");
        tasks.push({ kind: "disk", n, from, to, spare });
        yield at("pushDisk");
        tasks.push({ kind: "tower", n: n - 1, from, to: spare, spare: to });
        yield at("pushAside");
      }
    }
    yield at("end");
  },
};

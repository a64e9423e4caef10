// The types of the Write view.

/** One function to write, in either language. */
interface Exercise {
  /** Its name in the address: a lab exercise's number, or an algorithm's name. */
  id: string;
  /** The text on its button. */
  label: string;
  title: string;
  language: "python" | "javascript";
  /** Its file in a download. Its draft is stored under this name too. */
  file: string;
  starter: string;
  task: Markup;
  hints: Markup[];
  /** Whether it lies beyond those that are to be handed in. */
  isFurther: boolean;
  /** It changes when the cases or the driver do, so that an earlier pass no longer counts. */
  version: string;
  /** Starts to load what a run will need. */
  prepare?(): void;
  run(code: string, signal: AbortSignal): Promise<Outcome>;
  /** How it takes part in a race, if it is a solver. */
  racer?: Racer;
}

/** What a run found. */
interface Outcome {
  hasPassed: boolean;
  verdict: Markup;
  /** One for each tower, or one in all if the function makes no moves. */
  trials: Trial[];
  /** The case, if the trial has no tower to show it. */
  caption?: string;
  /** The version of Python that ran it, such as "3.14". */
  python?: string;
  /** The line to mark if no trial names one. */
  line?: number;
}

/** An outcome, and the code that it is about. */
interface Run extends Outcome {
  code: string;
}

/** What the student's function did in one case. */
interface Trial {
  /** The tower for the board. A function that only returns a value has none. */
  tower?: Tower;
  /** Its moves before the fault. */
  moves: Move[];
  printed: Printed;
  /** Why it failed, if it did. */
  fault?: Markup;
  /** Whether the fault is a call that moves a disk, and that call as a move, if it is one. */
  isWrongMove?: boolean;
  refused?: Move;
  /** The open calls at each step, where they are known. The fault is one step after the last move. */
  callsAt?: Record<number, Calls | undefined>;
}

interface Printed {
  text: string;
  /** Whether there was more. */
  isCut: boolean;
}

/** The calls of the student's functions that are open at one moment, the newest first. */
interface Calls {
  /** A number stands for that many calls that are left out. */
  open: (OpenCall | number)[];
  /** The file's own variables, as far as these calls use them. */
  globals: Variable[];
}

interface OpenCall {
  name: string;
  line: number;
  variables: Variable[];
}

type Variable = [name: string, value: string];

/** A text that the student may want back. The times are in milliseconds. */
interface Version {
  code: string;
  reason: "run" | "opened" | "replaced";
  /** When it became a version, and when it was last run, opened or replaced. */
  time: number;
  used: number;
  /** `cases` is the version of the exercise that it passed. */
  pass?: { time: number; cases: string; python?: string };
}

interface Racer {
  /** The algorithm's name and its colour, as in `hanoi lab race`. */
  name: string;
  colour: string;
  /** Solves a tower under the race's driver. `numbers` are those of the drivers' README. */
  time(code: string, numbers: number[], signal: AbortSignal): Promise<CaseReport>;
}

interface Race {
  /** The names of the solvers, from the one that the student expects to be fastest. */
  guess: string[];
  /** From 0 to 1. */
  progress: number;
  result?: RaceResult;
}

interface RaceResult {
  sizes: number[];
  python: string;
  /** For each size, the nanoseconds per move in each round. */
  solvers: { name: string; colour: string; samples: number[][] }[];
  /** A sentence about each solver that has no time. */
  leftOut: string[];
}

/** The part of the state that belongs to the Write view. The records go by an exercise's file. */
interface WriteState {
  /** Only the course's website has a lab. It is fetched when the view first opens. */
  labStatus: "absent" | "unopened" | "loading" | "ready" | "failed";
  /** Why it failed, in a sentence. */
  labProblem: string;
  exercises: Exercise[];
  /** The other files of a lab folder. */
  labFiles: Record<string, string>;
  /** How much of Python has arrived, in percent, while it loads. */
  pythonProgress: number | null;
  drafts: Record<string, string | undefined>;
  versions: Record<string, Version[] | undefined>;
  /** The text that was last saved as a file. */
  downloaded: Record<string, string | undefined>;
  /** Why some work is not in the browser's storage. */
  unsaved: "blocked" | "full" | null;
  runs: Record<string, Run | undefined>;
  running: "check" | "race" | null;
  race: Race;
  /** Which trial of the run is shown. */
  trial: number;
  /** What stands beside the editor, on a screen that has room for only one of them. */
  side: "task" | "run" | "race";
  /** What came of opening a file. */
  fileNotice: string;
}

interface Editor {
  /** `line` is the one to mark. */
  show(exercise: Exercise, text: string, line?: number): void;
  /** What a phone's keyboard has no keys for. */
  perform?(command: string): void;
}

interface EditorEvents {
  onEdit(text: string): void;
  onRun(): void;
}

/** What `hanoi lab export` prints. `docs/tools/lab.js` turns its Markdown into HTML, and adds the versions. */
interface LabData {
  files: Record<string, string>;
  exercises: LabExercise[];
}

interface LabExercise {
  number: number;
  title: string;
  file: string;
  function: string;
  instructions: string;
  hints: string[];
  starter: string;
  driver: string;
  race: { name: string; colour: string; driver: string } | null;
  is_further: boolean;
  makes_moves: boolean;
  forbids_recursion: boolean;
  inputs: string[];
  outputs: string[];
  cases: LabCase[];
  version: string;
}

/** The numbers are strings, since they need 64 bits. */
interface LabCase {
  input: string;
  numbers: string[];
  /** The values to return, or the moves to make. */
  expected: string[];
  shown: string;
}

/** One case to run. `lab/case.py` reads this. */
interface CaseRequest extends LabCase {
  driver: string;
  /** See the drivers' README. */
  route: "through main" | "alone" | "race";
  file: string;
  function: string;
  code: string;
}

/** What happened in one case. `lab/case.py` writes this. */
interface CaseReport {
  /** The lines that the driver sent. */
  channel: string[];
  /** "crash" means that Python itself broke down. */
  ending: "finished" | "error" | "time" | "moves" | "output" | "memory" | "crash";
  /** The version, such as "3.14". */
  python?: string;
  /** Whether the worker had to be replaced, so that only the ending is known. */
  isLost?: boolean;
  error?: { text: string; line?: number };
  printed: Printed;
  /** By the number of the move. */
  callsAtMove: Record<number, Calls | undefined>;
  /** At the return, the error or the stop. */
  callsAtEnd?: Calls;
  /** Functions that the file defines more than once. */
  repeated: { name: string; lines: number[] }[];
}

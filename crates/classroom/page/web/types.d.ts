// The types that the scripts share.

/** 0, 1 or 2, from left to right. */
type Peg = number;

/** The peg of each disk, from disk 1 up. */
type Position = readonly Peg[];

interface Move {
  disk: number;
  from: Peg;
  to: Peg;
}

/** Disks 1 to n, and where they are to go. */
interface Tower {
  n: number;
  from: Peg;
  to: Peg;
  spare: Peg;
}

type Language = "python" | "rust";
type AlgorithmName = "recursive" | "iterative" | "alternating" | "gray" | "closed-form";
type ViewName = "learn" | "guess" | "play" | "write" | "all";
type Markup = import("./parts/html.js").Markup;

/** What `hanoi page` writes into the page. */
interface Setting {
  disks: number;
  from: Peg;
  to: Peg;
  names: string[];
}

/** The lines of each algorithm's source. The bundler writes them into the page. */
type Listings = Record<AlgorithmName, Record<Language, string[]>>;

/** An algorithm just after it has run one line. */
interface Moment<Variables> {
  /** A key of the algorithm's `lines`. */
  line: string;
  variables: Variables;
  /** The move that the line makes, if it makes one. */
  move?: Move;
}

/** An algorithm that runs one line at a time. */
interface Solver<Variables> {
  /** For each line at which it stops, words that only that line of each listing has. The last stop is "end". */
  lines: Record<string, Record<Language, string>>;
  run(tower: Tower): Iterable<Moment<Variables>>;
}

/** A moment, with the number of moves made so far and the position that they lead to. */
interface Stop<Variables> extends Moment<Variables> {
  step: number;
  position: Position;
}

/** All that the page says and draws about one algorithm. */
interface Lesson<Variables> {
  title: string;
  /** The idea in one line. */
  motto: string;
  solver: Solver<Variables>;
  /** This must be short enough to fit a projector's screen. */
  idea: Markup;
  /** The rest of the idea, and how to read the picture. It is folded away. */
  more: Markup;
  /** What is true once the algorithm has ended. */
  ending: string;
  proof(tower: Tower): Markup;
  /** What a beginner needs in order to read each listing. */
  codeNotes: Record<Language, Markup>;
  /** What to show beside lines of the listing. A value that is not known yet is false or undefined. */
  values(stop: Stop<Variables>): [line: string, value: string | number | false | undefined][];
  /** The line that is the reason for a move. If this is missing, every move runs the same lines. */
  decidingLine?(move: Stop<Variables>): string;
  /** What the marked line did, and for a move, why that move. */
  sentence(stop: Stop<Variables>, markedLine: string): Markup;
  /** How to work out the next move. The stop is the first one after a move. */
  question(stop: Stop<Variables>): Markup;
  picture(stop: Stop<Variables>, tower: Tower, language: Language): Markup;
  /** The picture in one line, at a move. */
  summary(stop: Stop<Variables>, tower: Tower): Markup;
  /** Whether a line that ran since the last move led to this one. If this is missing, all did. */
  leadsTo?(earlier: Stop<Variables>, move: Stop<Variables>): boolean;
  /** The numbers that this algorithm gives the pegs, if it calculates with them. */
  numbering?(stop: Stop<Variables>): Numbering;
  /** What to draw on the board besides the disks. */
  marks?(stop: Stop<Variables>): Partial<BoardScene>;
}

/** A move by its two pegs, or a new start. */
type GameEntry = [Peg, Peg] | "restart";

/** The part of the state that the address holds. */
interface Address {
  view: ViewName;
  algorithm: AlgorithmName;
  /** The `id` of an exercise. If it is empty, the first is shown. */
  exercise: string;
  disks: number;
  /** The number of moves made. */
  step: number;
  /** The number of lines run since the last move. */
  ahead: number;
  /** This round of Guess, with a letter for each step: r for right, w for wrong, s for shown, - for not asked. */
  answers: string;
  /** How far the forward button goes. */
  by: "move" | "line";
  /** The tab beside the board. */
  tab: "idea" | "proof" | "code";
  language: Language;
  theme: "system" | "light" | "dark";
  embed: boolean;
}

/** Everything on the page is drawn from this. */
interface State extends Address, WriteState {
  playing: boolean;
  /** Steps per second. */
  speed: number;
  /** For each press of Step over in a row, the index of the stop at which it began. Back returns there. */
  steppedOverFrom: number[];
  /** The peg whose top disk is lifted. */
  held: Peg | null;
  /** A reply to the last action. The next action clears it. */
  notice: { text: Markup; arrow?: Move } | null;
  /** How the student answered for this step. While it is null, the next step is being asked. */
  guess: Move | "shown" | null;
  /** For each number of disks, all that the student has done and not undone. */
  games: Record<number, GameEntry[]>;
  /** Why the browser's storage did not take the games, if it did not. */
  gamesProblem: "blocked" | "full" | null;
}

/** Numbers by which the pegs are called somewhere else on the screen. */
interface Numbering {
  /** As in "Formula: 2". */
  where: string;
  /** Whether to write "Python calls it 2", where nothing else on the screen explains the number. */
  isCalled?: boolean;
  /** From the left peg to the right one. */
  numbers: number[];
}

interface BoardScene {
  position: Position;
  /** Each peg shows these below its name. */
  numberings?: Numbering[];
  /** A move to point out. Without a disk, it is the block that moves. */
  arrow?: { disk?: number; from: Peg; to: Peg; isRefused?: boolean };
  /** How many of the smallest disks are drawn as one block. */
  block?: number;
  /** The pegs, if they are not those of the setting. */
  pegs?: Pick<Setting, "names" | "from" | "to">;
}

/** What a view shows of a state. */
interface Scene extends BoardScene {
  heading: Markup;
  sentence: Markup;
  /** The content of other elements, by their ids. */
  panels: Record<string, Markup>;
  /** For the view's own actions, the value whose button is pressed. */
  chosen?: Record<string, string>;
  /** Words for the style sheet, which finds them as `data-` attributes of the root. */
  looks?: Record<string, string>;
}

/** What a control changes, or null if it can do nothing now. */
type Action = (state: State, value: string) => Partial<State> | null;

interface View {
  show(state: State): Scene;
  lastStep(state: State): number;
  actions: Record<string, Action>;
  /** For a view in which the student moves the disks: the position, or null while they may not. */
  movable?(state: State): Position | null;
  /** What a legal move of theirs changes. */
  onMove?(state: State, move: Move): Partial<State>;
}

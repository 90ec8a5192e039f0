// One generation, step by step. There is no rule here, and no solution: what becomes of a cell is
// looked up in tables that the real code filled when the page was made.
/* exported Walk, THE_FOUR */

/**
 * @typedef {number[][]} Board
 * @typedef {[row: number, column: number]} Place
 * @typedef {[kind: string, text: string][]} Line
 * @typedef {{ board: Board, result?: Board, failure?: string, report?: string, traced?: TracedRun,
 *   untraced?: string }} Result What an attempt or an edited lesson does on one board.
 *
 * @typedef {object} Verdict
 * @property {string} summary
 * @property {string} [failure] Why it fails on every board.
 * @property {string} report It is about no one board.
 * @property {Result[]} results
 * @property {Board | null} [failsOn] The smallest board that it fails.
 * @property {"right" | "wrong" | "too slow to judge" | null} [onPlane] What its `step` is.
 *
 * @typedef {object} Solution
 * @property {string} name
 * @property {string} idea
 * @property {string} file
 * @property {Line[]} lines
 * @property {number} firstLine The number of `lines[0]` in the file.
 * @property {Record<string, { line: number, quote: string } | undefined>} running By the kind of step.
 * @property {string} [lesson] As markup.
 * @property {number[]} [codes] What its first pass leaves in a cell that stays dead, is born, dies and
 *   lives on. Only a solution that has these can be stepped through.
 * @property {Verdict} [verdict] Each of the others has this.
 * @property {string} [argument] For an attempt: what follows `--attempt` in a shell.
 *
 * @typedef {object} Data
 * @property {Board} start
 * @property {boolean} isGiven Whether the reader has given that board on the command line.
 * @property {string[]} pair
 * @property {number} largest
 * @property {{ name: string, board: Board }[]} named
 * @property {Solution[]} solutions
 * @property {number[]} right The next state of the center of each 3×3 block, whose cell `i` is bit `i`.
 * @property {number[]} noTrick What no-trick writes there.
 *
 * @typedef {"start" | "prepare" | "read" | "write" | "second" | "edge" | "crop" | "end"} Phase
 * @typedef {{ phase: Phase, index: number }} Step `index` is its cell's in reading order, or -1.
 */

const THE_FOUR = ["copy-buffer", "marker", "bitmask", "hash-set"];

/** The phases that each solution needs, besides those of all. @type {Record<string, Phase[]>} */
const OWN_PHASES = {
  "copy-buffer": ["prepare"],
  marker: ["second"],
  bitmask: ["second"],
  "hash-set": ["prepare", "second", "edge", "crop"],
};

/**
 * @param {Place} place
 * @returns {Place[]} The 3×3 block around it, in reading order.
 */
function block([row, column]) {
  return [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => /** @type {Place} */ ([row + down, column + right])));
}

class Walk {
  /**
   * @param {Board} board
   * @param {Solution[]} solutions Those that are shown.
   * @param {Data} data
   */
  constructor(board, solutions, data) {
    this.board = board;
    this.right = data.right;
    this.width = board[0].length;
    this.height = board.length;
    /** @type {Place[]} */
    this.places = board.flatMap((cells, row) => cells.map((_, column) => /** @type {Place} */ ([row, column])));

    const own = solutions.flatMap(({ name, codes }) => (codes && OWN_PHASES[name]) ?? []);
    const once = (/** @type {Phase} */ phase) => ({ phase, index: -1 });
    const forEachCell = (/** @type {Phase[]} */ ...phases) =>
      this.places.flatMap((_, index) => phases.map((phase) => ({ phase, index })));
    /** Every step that any solution has, in order. @type {Step[]} */
    this.allSteps = [once("start"), once("prepare"), ...forEachCell("read", "write"), ...forEachCell("second"), once("edge"), once("crop"), once("end")];
    this.steps = this.allSteps.filter(({ phase }) => ["start", "read", "write", "end", ...own].includes(phase));
    /** The index in `steps` of each of `allSteps` or, if it is skipped, of the next. @type {Map<string, number>} */
    this.indexes = new Map();
    let taken = 0;
    for (const step of this.allSteps) {
      this.indexes.set(`${step.phase} ${step.index}`, taken);
      if (step === this.steps[taken]) taken++;
    }
    /** The current one's index in `steps`. */
    this.at = 0;

    /** What no-trick writes in each cell. @type {number[]} */
    this.noTrick = [];
    for (const place of this.places) {
      this.noTrick.push(data.noTrick[this.bits(place, (other) => this.seenByNoTrick(other, place))]);
    }
    /** The index of the first cell that it gets wrong, or -1. */
    this.firstWrong = this.places.findIndex((place, index) => this.noTrick[index] !== this.next(place));
  }

  /** @returns {Step} */
  get step() {
    return this.steps[this.at];
  }

  /** @returns {Place | undefined} The cell that this step is about. */
  get current() {
    return this.places[this.step.index];
  }

  /**
   * @param {Step} step
   * @returns {number} Its index in `steps` or, if these solutions skip it, that of the next that they take.
   */
  find({ phase, index }) {
    return this.indexes.get(`${phase} ${index}`) ?? 0;
  }

  /**
   * @param {Place} place
   * @returns {boolean}
   */
  contains([row, column]) {
    return this.board[row]?.[column] !== undefined;
  }

  /**
   * @param {Place} place
   * @returns {number} Its turn in a pass, from 0. Past the edge, all come after the last cell.
   */
  indexOf(place) {
    return this.contains(place) ? place[0] * this.width + place[1] : this.places.length;
  }

  /**
   * @param {Place} place
   * @returns {number} How many of the two passes have written it, this step included.
   */
  passes(place) {
    const { phase, index } = this.step;
    if (phase === "start" || phase === "prepare") return 0;
    if (phase === "read" || phase === "write") return Number(this.indexOf(place) < index + Number(phase === "write"));
    return phase === "second" ? 1 + Number(this.indexOf(place) <= index) : 2;
  }

  /**
   * @param {Place} place
   * @returns {number} What it was at the start.
   */
  was([row, column]) {
    return this.board[row]?.[column] ?? 0;
  }

  /**
   * @param {Place} place
   * @returns {number} What it has to become.
   */
  next(place) {
    return this.right[this.bits(place, (other) => this.was(other))];
  }

  /**
   * @param {Place} place
   * @param {(place: Place) => number} [read]
   * @returns {number} The sum of its eight neighbors.
   */
  count(place, read = (other) => this.was(other)) {
    return block(place).reduce((sum, other, index) => sum + (index === 4 ? 0 : read(other)), 0);
  }

  /**
   * @param {Place} place
   * @param {Place} turn
   * @returns {number} What no-trick finds in `place` when it is the `turn` of a cell.
   */
  seenByNoTrick(place, turn) {
    return this.indexOf(place) < this.indexOf(turn) ? this.noTrick[this.indexOf(place)] : this.was(place);
  }

  /** @returns {Place[]} If no-trick is getting this step's cell wrong, the overwritten neighbors that mislead it. */
  causes() {
    const { current, step } = this;
    if (!current || step.phase === "second" || this.noTrick[step.index] === this.next(current)) return [];
    return block(current).filter((place) => this.seenByNoTrick(place, current) !== this.was(place));
  }

  /**
   * @param {Solution} solution
   * @returns {Result | undefined} What it did on this board when the page was made.
   */
  resultOf({ verdict }) {
    return verdict?.results.find(({ board }) => boardText(board) === boardText(this.board));
  }

  /** @returns {Board} */
  result() {
    return this.board.map((cells, row) => cells.map((_, column) => this.next([row, column])));
  }

  /**
   * @param {Place} place
   * @param {(place: Place) => number} read
   * @returns {number} Its 3×3 block, as an index into a table.
   */
  bits(place, read) {
    return block(place).reduce((bits, other, bit) => bits | (read(other) << bit), 0);
  }
}

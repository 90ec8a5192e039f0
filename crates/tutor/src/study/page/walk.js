// One generation, step by step. There is no rule here, and no solution: what becomes of a cell is
// looked up by its neighborhood, in a table that the real code filled when the page was made.
/* exported Walk */

/**
 * @typedef {number[][]} Board
 * @typedef {[row: number, column: number]} Place
 * @typedef {"start" | "first" | "second" | "edge" | "done"} Phase
 * @typedef {{ count: number, fate: string, inNextSet: boolean, hashSet: number, copyBuffer: number,
 *   marker: number[], bitmask: number[] }} Center
 * @typedef {{ function: string | null, lines: [kind: string, text: string][][] }} Item
 * @typedef {{ name: string, idea: string, time: string, space: string, file: string,
 *   lesson: string, items: Item[] }} Solution
 * @typedef {{ start: Board, largest: number, named: { name: string, board: Board }[],
 *   solutions: Solution[], centers: Center[] }} Data
 */

/**
 * @param {Place} place
 * @returns {Place[]} The 3×3 block around it, in reading order.
 */
function block([row, column]) {
  return [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((right) => /** @type {Place} */ ([row + down, column + right])),
  );
}

/**
 * Step 0 is the start. Then come a step for each cell in the first pass, one for each in the
 * second, one for the cells past the edge, and the end.
 */
class Walk {
  /**
   * @param {Board} board
   * @param {Center[]} centers
   */
  constructor(board, centers) {
    this.board = board;
    this.centers = centers;
    this.width = board[0].length;
    this.height = board.length;
    this.cells = this.width * this.height;
    this.last = 2 * this.cells + 2;
    this.step = 0;
    /** What becomes of each cell when it is written straight over the board. @type {Center[]} */
    this.hasty = [];
    for (let index = 0; index < this.cells; index++) {
      this.hasty.push(this.lookUp(this.placeOf(index), (place) => this.overwritten(place, index)));
    }
    /** The first cell that this gets wrong, or -1. */
    this.firstWrong = this.hasty.findIndex(
      (center, index) => center.copyBuffer !== this.center(this.placeOf(index)).copyBuffer,
    );
  }

  /** @returns {Phase} */
  get phase() {
    if (this.step === 0) return "start";
    if (this.step <= 2 * this.cells) return this.step <= this.cells ? "first" : "second";
    return this.step < this.last ? "edge" : "done";
  }

  /** @returns {Place | null} The cell that this step is about. */
  get current() {
    return ["first", "second"].includes(this.phase) ? this.placeOf((this.step - 1) % this.cells) : null;
  }

  /**
   * @param {number} index
   * @returns {Place}
   */
  placeOf(index) {
    return [Math.floor(index / this.width), index % this.width];
  }

  /**
   * @param {Place} place
   * @returns {number} Its turn in a pass, from 0. Past the edge, all come after the last cell.
   */
  indexOf(place) {
    return this.contains(place) ? place[0] * this.width + place[1] : this.cells;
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
   * @returns {number} What it was at the start.
   */
  was([row, column]) {
    return this.board[row]?.[column] ?? 0;
  }

  /**
   * @param {Place} place
   * @returns {number} How many of the two passes have reached it.
   */
  passes(place) {
    const index = this.indexOf(place);
    return Number(this.step > index) + Number(this.step > this.cells + index);
  }

  /**
   * @param {Place} place
   * @returns {Center} What becomes of it.
   */
  center(place) {
    return this.lookUp(place, (other) => this.was(other));
  }

  /**
   * @param {Place} place
   * @param {number} steps
   * @returns {number} Its tally from the live ones among the first `steps` cells.
   */
  tally(place, steps) {
    return this.lookUp(place, (other) => (this.indexOf(other) < steps ? this.was(other) : 0)).count;
  }

  /**
   * @param {Place} place
   * @param {number} steps
   * @returns {number} What it holds once that many cells are written straight over the board.
   */
  overwritten(place, steps) {
    const index = this.indexOf(place);
    return index < Math.min(steps, this.cells) ? this.hasty[index].copyBuffer : this.was(place);
  }

  /** @returns {Place[]} The overwritten neighbors that misled the first wrong cell. */
  causes() {
    if (this.firstWrong < 0) return [];
    const isChanged = (/** @type {Place} */ place) =>
      this.overwritten(place, this.firstWrong) !== this.was(place);
    return block(this.placeOf(this.firstWrong)).filter(isChanged);
  }

  /** @returns {Board} */
  result() {
    return this.board.map((cells, row) => cells.map((_, column) => this.center([row, column]).copyBuffer));
  }

  /**
   * @param {Place} place
   * @param {(place: Place) => number} read
   * @returns {Center}
   */
  lookUp(place, read) {
    return this.centers[block(place).reduce((bits, other, bit) => bits | (read(other) << bit), 0)];
  }
}

// Drawing on the board, resizing it, and picking a named one.
/* exported Editor */

/**
 * @param {Board} board
 * @returns {number[]} How many rows and columns it has.
 */
function sizeOf(board) {
  return [board.length, board[0].length];
}

class Editor {
  /**
   * @param {Data} data
   * @param {(board: Board, isSameEdit?: boolean) => void} change Called with each new board.
   */
  constructor(data, change) {
    this.board = data.start;
    /**
     * During a run of size changes: the board before it. Each size is cut from that, since the way to 12 may
     * lead through 1. Any other change ends the run. @type {Board | undefined}
     */
    this.uncut = undefined;
    /** The field whose text has to stay as it is, while a key in it changes the board. @type {HTMLInputElement | undefined} */
    this.fieldInUse = undefined;
    this.change = change;
    this.largest = data.largest;
    this.named = data.named;
    this.grid = find("#drawing", HTMLElement);
    this.menu = find("#named", HTMLSelectElement);
    this.sides = [find("#rows", HTMLInputElement), find("#columns", HTMLInputElement)];

    this.menu.append(...data.named.map(({ name }) => new Option(name)), new Option("your own"));
    this.menu.options[data.named.length].disabled = true;
    this.menu.addEventListener("change", () => change(data.named[this.menu.selectedIndex].board));
    find("#clear", HTMLElement).addEventListener("click", () => {
      // The cells that are cut off go too, even if those that are left are all dead.
      this.uncut = undefined;
      change(this.board.map((row) => row.map(() => 0)));
    });

    for (const [axis, side] of this.sides.entries()) {
      side.max = String(data.largest);
      side.addEventListener("input", () => this.resize(axis));
      side.addEventListener("keydown", ({ key }) => key === "Enter" && this.showSize());
      side.addEventListener("blur", () => this.showSize());
    }

    this.grid.addEventListener("click", (event) => {
      const [index, width] = [this.indexOf(event), this.board[0].length];
      if (index < 0) return;
      change(this.board.map((cells, row) => cells.map((cell, column) => (row * width + column === index ? 1 - cell : cell))));
      this.focus(index);
    });
    this.grid.addEventListener("keydown", (event) => {
      const width = this.board[0].length;
      const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[event.key];
      if (move === undefined) return;
      event.preventDefault();
      this.focus(this.indexOf(event) + move);
    });
  }

  /** @returns {void} */
  open() {
    find("#editor", HTMLDialogElement).showModal();
    this.focus(0);
  }

  /**
   * Gives the board the size that is nearest to the number in one of the two fields, and leaves that field's
   * text alone. No number means the size before the run.
   * @param {number} axis
   * @returns {void}
   */
  resize(axis) {
    const [field, size, uncut] = [this.sides[axis], sizeOf(this.board), this.uncut ?? this.board];
    const length = field.value === "" ? sizeOf(uncut)[axis] : Math.min(Math.max(Math.round(field.valueAsNumber), 1), this.largest);
    if (length === size[axis]) return;
    size[axis] = length;
    const line = (/** @type {number} */ row) => Array.from({ length: size[1] }, (_, column) => uncut[row]?.[column] ?? 0);
    this.fieldInUse = field;
    this.change(Array.from({ length: size[0] }, (_, row) => line(row)), this.uncut !== undefined);
    this.fieldInUse = undefined;
    this.uncut = uncut;
  }

  /** @returns {void} */
  showSize() {
    for (const [axis, length] of sizeOf(this.board).entries()) {
      const side = this.sides[axis];
      // Setting a field moves its caret.
      if (side !== this.fieldInUse && side.value !== String(length)) side.value = String(length);
    }
  }

  /**
   * @param {Board} board
   * @returns {void}
   */
  show(board) {
    this.board = board;
    this.uncut = undefined;
    this.showSize();
    const match = this.named.findIndex((named) => boardText(named.board) === boardText(board));
    this.menu.selectedIndex = match < 0 ? this.named.length : match;
    const [cells, width] = [board.flat(), board[0].length];
    // Buttons are kept, so that the one with the focus still has it.
    if (this.grid.childElementCount !== cells.length) {
      this.grid.replaceChildren(...cells.map(() => element("button", "")));
      // The whole board is one stop for the Tab key.
      this.grid.querySelectorAll("button").forEach((button, index) => (button.tabIndex = index === 0 ? 0 : -1));
    }
    for (const [index, button] of this.grid.querySelectorAll("button").entries()) {
      button.className = cells[index] ? "cell live" : "cell";
      setText(button, String(cells[index]));
      button.ariaLabel = `Row ${Math.floor(index / width)}, column ${index % width}`;
      button.ariaPressed = String(cells[index] === 1);
    }
    this.grid.style.setProperty("--columns", String(width));
  }

  /**
   * @param {Event} event
   * @returns {number}
   */
  indexOf(event) {
    return [...this.grid.children].findIndex((cell) => cell === event.target);
  }

  /**
   * @param {number} index
   * @returns {void}
   */
  focus(index) {
    const cells = [...this.grid.querySelectorAll("button")];
    if (!cells[index]) return;
    cells.forEach((cell, other) => (cell.tabIndex = other === index ? 0 : -1));
    cells[index].focus();
  }
}

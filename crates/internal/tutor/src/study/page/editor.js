// Drawing on the board, resizing it, and picking a named one.
/* exported Editor */

/**
 * @param {Event} event The input of a number field.
 * @returns {boolean} Whether its text was edited. For its arrows, Firefox tells of a replacement, and Chromium of no kind of input.
 */
function isTyped(event) {
  return event instanceof InputEvent && event.inputType !== "insertReplacementText";
}

class Editor {
  /**
   * @param {Data} data
   * @param {(board: Board, isSameEdit?: boolean) => void} change Called with each new board.
   */
  constructor(data, change) {
    this.board = data.start;
    /**
     * While a size is being typed: the board before that, since the way to 12 leads through 1, and the board
     * that the last key has made. @type {{ before: Board, made: Board } | undefined}
     */
    this.typing = undefined;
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
    find("#clear", HTMLElement).addEventListener("click", () => change(this.board.map((row) => row.map(() => 0))));

    for (const [axis, side] of this.sides.entries()) {
      side.max = String(data.largest);
      side.addEventListener("input", (event) => side.value !== "" && side.validity.valid && this.resize(axis, isTyped(event)));
      side.addEventListener("keydown", ({ key }) => key === "Enter" && this.confirm(axis));
      side.addEventListener("blur", () => this.confirm(axis));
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
   * Ends the typing in one of the two fields. A number that is no size becomes the nearest size.
   * @param {number} axis
   * @returns {void}
   */
  confirm(axis) {
    const { value, validity } = this.sides[axis];
    if (value !== "" && !validity.valid) this.resize(axis, true);
    this.typing = undefined;
    this.show(this.board);
  }

  /**
   * Gives the board the size that is in one of the two fields, and leaves that field's text alone.
   * @param {number} axis
   * @param {boolean} isByTyping
   * @returns {void}
   */
  resize(axis, isByTyping) {
    const shown = this.board;
    const old = isByTyping && this.typing?.made === shown ? this.typing.before : shown;
    const size = [old.length, old[0].length];
    size[axis] = Math.min(Math.max(Math.round(this.sides[axis].valueAsNumber), 1), this.largest);
    const line = (/** @type {number} */ row) => Array.from({ length: size[1] }, (_, column) => old[row]?.[column] ?? 0);
    this.fieldInUse = this.sides[axis];
    this.change(Array.from({ length: size[0] }, (_, row) => line(row)), old !== shown);
    this.fieldInUse = undefined;
    this.typing = isByTyping ? { before: old, made: this.board } : undefined;
  }

  /**
   * @param {Board} board
   * @returns {void}
   */
  show(board) {
    this.board = board;
    const match = this.named.findIndex((named) => boardText(named.board) === boardText(board));
    this.menu.selectedIndex = match < 0 ? this.named.length : match;
    const [cells, width] = [board.flat(), board[0].length];
    for (const [axis, length] of [board.length, width].entries()) {
      const side = this.sides[axis];
      // Setting a field moves its caret.
      if (side !== this.fieldInUse && side.value !== String(length)) side.value = String(length);
    }
    // Buttons are kept, so that a click is not lost when a size field gives up the focus.
    if (this.grid.childElementCount !== cells.length) {
      this.grid.replaceChildren(...cells.map(() => element("button", "")));
      // The whole board is one stop for the Tab key.
      this.grid.querySelectorAll("button").forEach((button, index) => (button.tabIndex = index === 0 ? 0 : -1));
    }
    for (const [index, button] of this.grid.querySelectorAll("button").entries()) {
      button.className = cells[index] ? "cell live" : "cell";
      button.textContent = String(cells[index]);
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

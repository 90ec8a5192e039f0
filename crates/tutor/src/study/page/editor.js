// Drawing on the board, resizing it, and picking a named one.
/* exported Editor */

class Editor {
  /**
   * @param {Data} data
   * @param {(board: Board) => void} change Called with each new board.
   */
  constructor(data, change) {
    /** @type {Board} */
    this.board = data.start;
    this.named = data.named;
    this.grid = find("#drawing", HTMLElement);
    this.menu = find("#named", HTMLSelectElement);
    this.sides = [find("#rows", HTMLInputElement), find("#columns", HTMLInputElement)];

    this.menu.append(...data.named.map(({ name }) => new Option(name)), new Option("your own"));
    this.menu.options[data.named.length].disabled = true;
    this.menu.addEventListener("change", () => change(data.named[this.menu.selectedIndex].board));
    find("#clear", HTMLElement).addEventListener("click", () => change(this.board.map((row) => row.map(() => 0))));

    for (const side of this.sides) {
      side.max = String(data.largest);
      side.addEventListener("change", () => {
        const old = [this.board.length, this.board[0].length];
        const [height, width] = this.sides.map((input, axis) =>
          input.value === "" ? old[axis] : Math.min(Math.max(Math.round(input.valueAsNumber), 1), data.largest),
        );
        const line = (/** @type {number} */ row) => Array.from({ length: width }, (_, column) => this.board[row]?.[column] ?? 0);
        change(Array.from({ length: height }, (_, row) => line(row)));
      });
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

  /**
   * @param {Board} board
   * @returns {void}
   */
  show(board) {
    this.board = board;
    const match = this.named.findIndex((named) => toAddress(named.board) === toAddress(board));
    this.menu.selectedIndex = match < 0 ? this.named.length : match;
    this.sides[0].value = String(board.length);
    this.sides[1].value = String(board[0].length);
    const cells = board.flatMap((values, row) =>
      values.map((value, column) => {
        const cell = element("button", value ? "cell live" : "cell", String(value));
        cell.ariaLabel = `Row ${row}, column ${column}`;
        cell.ariaPressed = String(value === 1);
        // The whole board is one stop for the Tab key.
        cell.tabIndex = row + column === 0 ? 0 : -1;
        return cell;
      }),
    );
    this.grid.style.setProperty("--columns", String(board[0].length));
    this.grid.replaceChildren(...cells);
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

// The board in the address: `#board=3x4:010.001.111.000`. The size shows if a link was cut short.
/* exported toAddress, fromAddress */

/**
 * @param {Board} board
 * @returns {string}
 */
function toAddress(board) {
  return `#board=${board[0].length}x${board.length}:${board.map((row) => row.join("")).join(".")}`;
}

/**
 * @param {string} address The part from `#` on.
 * @param {number} largest The longest side allowed.
 * @returns {Board | string} The board, or what is wrong with it.
 */
function fromAddress(address, largest) {
  const parts = /^#board=(\d+)x(\d+)(?::|%3A)(.*)$/i.exec(address);
  if (!parts) return "it should look like #board=2x2:11.10";
  const [width, height, rows] = [Number(parts[1]), Number(parts[2]), parts[3].split(".")];
  if (Math.min(width, height) < 1 || Math.max(width, height) > largest) {
    return `a side must be from 1 to ${largest}`;
  }
  for (const [index, row] of rows.entries()) {
    const stray = /[^01]/.exec(row);
    if (stray) return `row ${index + 1} holds “${stray[0]}”, which is neither 0 nor 1`;
    if (row.length !== width) return `row ${index + 1} has ${row.length} cells, not ${width}`;
  }
  if (rows.length !== height) return `it has ${rows.length} rows, not ${height}`;
  return rows.map((row) => [...row].map(Number));
}

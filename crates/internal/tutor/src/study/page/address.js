// What the address holds: `#board=3x2:010.111&pair=marker,bitmask&generation=0&step=4`. All but the
// board may be left out. The board's size shows if a link was cut short. Beside a traced attempt, it
// ends with that attempt's own step, as in `&trace=57`. That number depends on the code and on the
// tracer, so one that is too large just means the last step.
/* exported boardText, fromAddress, setAddress */

/** @typedef {{ board: Board, names: string[], generation: number, step: number, trace?: number }} Address */

/** The timer that tries again after the browser has refused. @type {number | undefined} */
let addressTimer;

/**
 * @param {Board} board
 * @returns {string}
 */
function boardText(board) {
  return `${board[0].length}x${board.length}:${board.map((row) => row.join("")).join(".")}`;
}

/**
 * @param {Address} address
 * @returns {void}
 */
function setAddress(address) {
  const { board, names, generation, step, trace } = address;
  const pair = names.length > 2 ? "all" : names.join(",");
  clearTimeout(addressTimer);
  try {
    history.replaceState(null, "", `#board=${boardText(board)}&pair=${pair}&generation=${generation}&step=${step}${trace === undefined ? "" : `&trace=${trace}`}`);
  } catch {
    // Safari allows only 100 changes in a while.
    addressTimer = setTimeout(setAddress, 1000, address);
  }
}

/**
 * @param {string} hash The address from `#` on.
 * @param {Data} data
 * @returns {Address | string} What it holds, or what is wrong with it.
 */
function fromAddress(hash, data) {
  // A link that is copied from a sentence often takes a period or a bracket with it.
  const fields = new URLSearchParams(hash.slice(1).replace(/([.,;:!?)\]>'"]|%(22|29|3E))+$/i, ""));
  const board = boardFromText(fields.get("board") ?? "", data.largest);
  if (typeof board === "string") return board;
  const stray = [...fields.keys()].find((name) => !["board", "pair", "generation", "step", "trace"].includes(name));
  if (stray !== undefined) return `it has a part “${stray}”, which the page does not know`;
  const pair = fields.get("pair") ?? data.pair.join(",");
  const names = pair === "all" ? THE_FOUR : pair.split(",");
  const stranger = names.find((name) => !data.solutions.some((solution) => solution.name === name));
  if (stranger !== undefined) return `this page has no solution “${stranger}”`;
  if (pair !== "all" && (names.length !== 2 || names[0] === names[1])) return "its pair should be two different solutions";
  const [generation, step, trace] = ["generation", "step", "trace"].map((name) => fields.get(name) ?? "0");
  if (![generation, step, trace].every((text) => /^\d{1,9}$/.test(text))) return "its generation and its steps should be whole numbers";
  return { board, names, generation: Number(generation), step: Number(step), trace: fields.has("trace") ? Number(trace) : undefined };
}

/**
 * @param {string} text
 * @param {number} largest The longest side allowed.
 * @returns {Board | string} The board, or what is wrong with it.
 */
function boardFromText(text, largest) {
  const parts = /^(\d+)x(\d+):(.*)$/i.exec(text);
  if (!parts) return "it should look like #board=2x2:11.10";
  const [width, height, rows] = [Number(parts[1]), Number(parts[2]), parts[3].split(".")];
  if (Math.min(width, height) < 1 || Math.max(width, height) > largest) return `a side must be from 1 to ${largest}`;
  for (const [index, row] of rows.entries()) {
    const stray = /[^01]/u.exec(row);
    if (stray) return `row ${index} (counting from 0) holds “${stray[0]}”, which is neither 0 nor 1`;
    if (row.length !== width) return `row ${index} (counting from 0) has ${counted(row.length, "cell")}, not ${width}`;
  }
  if (rows.length !== height) return `it has ${counted(rows.length, "row")}, not ${height}`;
  return rows.map((row) => [...row].map(Number));
}

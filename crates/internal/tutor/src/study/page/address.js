// What the address holds: `#board=3x2:010.111&pair=marker,bitmask&generation=0&step=4`. All but the
// board may be left out. The board's size shows if a link was cut short. Beside a traced attempt, it
// ends with that attempt's own step, as in `&trace=57`. That number depends on the code and on the
// tracer, so one that is too large just means the last step.
/* exported boardText, fromAddress, setAddress, setHash */

/** @typedef {{ board: Board, names: string[], generation: number, step: number, trace?: number }} Address */

// Browsers limit how often an address may change: Safari to 100 times in 30 s, and the others to 200
// in 10 s. So only the first changes of such a `period` are made at once, and the others after a `pause`.
const ADDRESS_PACE = { period: 30000, atOnce: 25, pause: 400 };

/** When the address was changed in the last period. @type {number[]} */
let addressChanges = [];
/** What the address has to become, from `#` on. */
let wantedHash = "";
/** The timer that will change it. @type {number | undefined} */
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
  setHash(`#board=${boardText(board)}&pair=${pair}&generation=${generation}&step=${step}${trace === undefined ? "" : `&trace=${trace}`}`);
}

/**
 * @param {string} hash The address from `#` on.
 * @returns {void}
 */
function setHash(hash) {
  wantedHash = hash;
  addressChanges = addressChanges.filter((time) => performance.now() - time < ADDRESS_PACE.period);
  if (addressChanges.length < ADDRESS_PACE.atOnce) writeHash();
  else addressTimer ??= setTimeout(writeHash, ADDRESS_PACE.pause);
}

/** @returns {void} */
function writeHash() {
  clearTimeout(addressTimer);
  addressChanges.push(performance.now());
  try {
    history.replaceState(null, "", wantedHash);
  } catch {
    // Some browsers refuse with an error, and Chromium with none, so the address is checked below.
  }
  addressTimer = location.hash === wantedHash ? undefined : setTimeout(writeHash, ADDRESS_PACE.pause);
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

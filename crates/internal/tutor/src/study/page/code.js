// A solution's code, and the differences between two.
/* exported codeLines, differences */

/**
 * @param {Line} tokens
 * @param {string} label What stands in the gutter.
 * @param {string} [look]
 * @returns {HTMLElement}
 */
function codeLine(tokens, label, look = "") {
  const indent = /^ *$/.test(tokens[0]?.[1] ?? "") ? (tokens[0]?.[1].length ?? 0) : 0;
  const words = tokens.slice(indent ? 1 : 0).map(([kind, text]) => (kind ? element("span", kind, text) : text));
  // The spaces are there to be copied. A wrapped line needs its indent as padding.
  const line = element("div", `line ${look}`, element("span", "indent", " ".repeat(indent)), ...words);
  line.style.setProperty("--indent", String(indent));
  line.dataset.label = label;
  return line;
}

/**
 * @param {Solution} solution
 * @returns {HTMLElement[]}
 */
function codeLines({ lines, firstLine }) {
  return lines.map((tokens, index) => codeLine(tokens, String(firstLine + index)));
}

/**
 * @param {Solution} left
 * @param {Solution} right
 * @returns {HTMLElement[]} Their lines as one diff, by the longest common subsequence.
 */
function differences(left, right) {
  const [a, b] = [left, right].map(({ lines }) => lines.map((tokens) => tokens.map(([, text]) => text).join("").trim()));
  // `common[i][j]` is the number of lines that `a` from `i` on and `b` from `j` on can share.
  const common = Array.from({ length: a.length + 1 }, () => new Uint32Array(b.length + 1));
  for (let i = a.length - 1; i >= 0; i--) {
    for (let j = b.length - 1; j >= 0; j--) {
      common[i][j] = a[i] === b[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const lines = [];
  for (let i = 0, j = 0; i < a.length || j < b.length; ) {
    const [inLeft, inRight] = [left.firstLine + i, right.firstLine + j].map((number) => String(number).padStart(3));
    if (a[i] === b[j]) {
      lines.push(codeLine(right.lines[j++], `${inLeft} ${inRight}  `));
      i++;
    } else if (j === b.length || (i < a.length && common[i + 1][j] >= common[i][j + 1])) {
      lines.push(codeLine(left.lines[i++], `${inLeft}     −`, "removed"));
    } else {
      lines.push(codeLine(right.lines[j++], `    ${inRight} +`, "added"));
    }
  }
  return lines;
}

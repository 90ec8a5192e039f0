// A double click and a held Enter are each meant for one thing. If their first part puts something
// else under the pointer or into the focus, what follows does nothing.

/** Where the latest click was, and what was there. @type {{ x: number, y: number, element: Element | null, cell?: string | null } | undefined} */
let clickAim;
/** The label of what had the focus when Enter went down. @type {string | null | undefined} */
let enterLabel;

/**
 * @param {MouseEvent} event
 * @returns {boolean} Whether it is the second of a double click, and finds another thing in the place of the first.
 */
function isStray({ detail, target }) {
  if (detail !== 2 || !clickAim) return false;
  const { x, y, element, cell } = clickAim;
  if (document.elementFromPoint(x, y) !== element) return true;
  // A board that moves gives its elements other cells. A quick tap on a neighbor is no repeat, though the browser counts it as one.
  return target === element && element?.getAttribute("data-at") !== cell;
}

/**
 * @param {Event} event
 * @returns {void}
 */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// The press alone would move the focus, or select a word.
window.addEventListener("mousedown", (event) => isStray(event) && swallow(event), true);
window.addEventListener("click", (event) => {
  if (isStray(event)) return swallow(event);
  const { clientX: x, clientY: y } = event;
  const element = document.elementFromPoint(x, y);
  clickAim = { x, y, element, cell: element?.getAttribute("data-at") };
}, true);
window.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  // A key repeats by itself, so here a changed label counts too: it must not go on from Play to Pause.
  const label = document.activeElement?.textContent;
  if (!event.repeat) enterLabel = label;
  else if (label !== enterLabel) swallow(event);
}, true);

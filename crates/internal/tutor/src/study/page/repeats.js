// A double click, a double tap and a held Enter are each meant for one thing. If their first part puts
// something else under the pointer or into the focus, their later parts do nothing.

/** @typedef {{ element: Element | null, meaning: string }} Aim */

// Some browsers count no double taps, so for a finger the page decides what is one.
const DOUBLE_TAP = { milliseconds: 500, pixels: 30 };

/** The latest click that was let through. @type {{ aim: Aim, x: number, y: number, time: number } | undefined} */
let lastClick;
/** What had the focus when Enter went down. @type {Aim | undefined} */
let enterAim;
let isTouch = false;

/**
 * The page uses its elements again: a board's cell gets another place, and a button another label.
 * @param {Element | null} hit
 * @returns {Aim}
 */
function aimOf(hit) {
  const control = hit?.closest("button, .cell");
  if (!control) return { element: hit, meaning: "" };
  return { element: control, meaning: control.getAttribute("data-at") ?? control.ariaLabel ?? control.textContent ?? "" };
}

/**
 * @param {Aim} aim
 * @param {Element | null} hit What is in its place now.
 * @returns {boolean}
 */
function isReplaced(aim, hit) {
  const now = aimOf(hit);
  return now.element !== aim.element || now.meaning !== aim.meaning;
}

/**
 * It looks at the first click's place, and not at this one's, since two quick taps may be meant for two neighbors.
 * @param {MouseEvent} event
 * @returns {boolean} Whether it repeats a click whose aim is gone.
 */
function isStray({ detail, clientX, clientY, timeStamp }) {
  // A click that a key has made has no `detail`.
  if (!lastClick || detail === 0) return false;
  const { aim, x, y, time } = lastClick;
  const isDoubleTap = isTouch && timeStamp - time < DOUBLE_TAP.milliseconds && Math.hypot(clientX - x, clientY - y) < DOUBLE_TAP.pixels;
  return (detail > 1 || isDoubleTap) && isReplaced(aim, document.elementFromPoint(x, y));
}

/**
 * @param {Event} event
 * @returns {void}
 */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

window.addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);
// The press alone would open a menu, move the slider or the focus, or select a word.
window.addEventListener("mousedown", (event) => isStray(event) && swallow(event), true);
window.addEventListener("click", (event) => {
  const { detail, clientX: x, clientY: y, timeStamp: time } = event;
  if (isStray(event)) swallow(event);
  else if (detail > 0) lastClick = { aim: aimOf(document.elementFromPoint(x, y)), x, y, time };
}, true);
window.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  if (!event.repeat) enterAim = aimOf(document.activeElement);
  else if (enterAim && isReplaced(enterAim, document.activeElement)) swallow(event);
}, true);

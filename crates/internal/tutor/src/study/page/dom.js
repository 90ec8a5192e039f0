// Making and finding elements. Text goes in as text, never as markup.
/* exported element, find, setText, fill, prose, counted */

/**
 * @param {string} tag
 * @param {string} classes
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children);
  return made;
}

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [inside]
 * @returns {T}
 */
function find(selector, type, inside = document) {
  const found = inside.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page lacks ${selector}`);
  return found;
}

/**
 * Use this for all that can be clicked. WebKit, the engine of Safari, drops a click if the text that was
 * pressed is replaced before the release, even by the same text.
 * @param {Element} target
 * @param {string} text
 * @returns {void}
 */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Gives `parent` one child for each item. It keeps the children that it has, which is quick, and
 * lets a click land even if the page moves on between the press and the release.
 * @param {HTMLElement} parent
 * @param {{ classes: string, text: string, data?: string }[]} items
 * @returns {void}
 */
function fill(parent, items) {
  while (parent.childElementCount > items.length) parent.lastElementChild?.remove();
  parent.append(...items.slice(parent.childElementCount).map(() => element("div", "")));
  for (const [index, child] of [...parent.children].entries()) {
    const { classes, text, data = "" } = items[index];
    if (child.className !== classes) child.className = classes;
    setText(child, text);
    if (child.getAttribute("data-at") !== data) child.setAttribute("data-at", data);
  }
}

/**
 * @param {string} text What stands between backticks is code.
 * @returns {(Node | string)[]}
 */
function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

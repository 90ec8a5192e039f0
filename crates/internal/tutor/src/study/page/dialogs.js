// What opens over the page: a lesson, the judge's report, or the differences.
/* exported showLesson, showDifferences, showSheet */

/**
 * @param {string} title
 * @param {...Node} content
 * @returns {void}
 */
function showSheet(title, ...content) {
  find("#sheet h2", HTMLElement).textContent = title;
  const article = find("#sheet article", HTMLElement);
  article.replaceChildren(...content);
  pause();
  find("#sheet", HTMLDialogElement).showModal();
  // The keys that scroll go to whatever has the focus.
  article.focus();
  article.scrollTop = 0;
}

/**
 * @param {Solution} solution
 * @returns {void}
 */
function showLesson({ file, lesson = "" }) {
  const text = element("div", "");
  // `lesson.rs` made this markup, and left the lesson no way to add any.
  text.innerHTML = lesson;
  showSheet(file, text);
}

/**
 * @param {Solution} left
 * @param {Solution} right
 * @returns {void}
 */
function showDifferences(left, right) {
  showSheet(`− only in ${left.name}, + only in ${right.name}`, element("div", "diff", ...differences(left, right)));
}

for (const dialog of document.querySelectorAll("dialog")) {
  // Its content covers it, so only the backdrop is the dialog itself. A drag that ends there is no click on it.
  let isPressed = false;
  dialog.addEventListener("pointerdown", ({ target }) => (isPressed = target === dialog));
  dialog.addEventListener("click", ({ target }) => isPressed && target === dialog && dialog.close());
}

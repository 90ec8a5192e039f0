// One solution on the page: its boards, a sentence, and its code with the running line.
/* exported Pane */

class Pane {
  /**
   * @param {Solution} solution
   * @param {Solution[]} choices What its menu offers.
   */
  constructor(solution, choices) {
    const { name, idea, file, lesson, verdict } = solution;
    this.solution = solution;
    this.root = find(".pane", HTMLElement, document.importNode(find("#pane", HTMLTemplateElement).content, true));
    this.root.id = name;
    this.root.ariaLabel = name;
    this.menu = find("select", HTMLSelectElement, this.root);
    this.menu.append(...choices.map((choice) => new Option(choice.name, choice.name, false, choice === solution)));
    find(".idea", HTMLElement, this.root).textContent = idea;
    this.code = find(".code", HTMLElement, this.root);
    this.code.ariaLabel = file;
    this.lines = codeLines(solution);
    this.code.append(...this.lines);

    this.jump = find(".jump", HTMLButtonElement, this.root);
    /** Where that button leads, if it is not seen to fail on the board that is shown. @type {Board | null | undefined} */
    this.otherBoard = undefined;
    this.nextCell = find(".next-cell", HTMLButtonElement, this.root);
    const lessonButton = find(".lesson", HTMLElement, this.root);
    lessonButton.hidden = !lesson;
    lessonButton.addEventListener("click", () => showLesson(solution));
    const onPlane = find(".on-plane", HTMLElement, this.root);
    onPlane.hidden = !verdict?.onPlane;
    onPlane.classList.toggle("fault", verdict?.onPlane === "wrong");
    onPlane.append(...prose(`Its \`step\` is ${verdict?.onPlane}. Only \`game_of_life\` is traced here.`));

    this.command = find(".command code", HTMLElement, this.root);
    this.copyButton = find(".command button", HTMLElement, this.root);
    this.copyButton.addEventListener("click", () => this.copy());
    /** What is wrong on the board that is shown, and what is wrong on any. */
    this.report = "";
    this.reportButton = find(".report", HTMLElement, this.root);
    this.reportButton.addEventListener("click", () => showSheet(file, element("pre", "report", this.report)));
  }

  /** @returns {Promise<void>} */
  async copy() {
    getSelection()?.selectAllChildren(this.command);
    try {
      await navigator.clipboard.writeText(this.command.textContent ?? "");
      setText(this.copyButton, "Copied");
    } catch {
      // The browser has refused, but the reader can copy the selection.
      setText(this.copyButton, "Selected");
    }
  }

  /**
   * @param {Walk} walk
   * @param {Place[]} causes
   * @param {Trace} [trace] This solution's.
   * @returns {void}
   */
  draw(walk, causes, trace) {
    const { name, verdict } = this.solution;
    const scene = trace?.scene(verdict) ?? sceneOf(walk, this.solution);
    this.report = [walk.resultOf(this.solution)?.report, verdict?.report].filter(Boolean).join("\n");
    this.reportButton.hidden = !this.report;
    const running = this.solution.running[scene.line ?? ""];
    const isEdited = scene.line && !running;
    drawStage(this.root, isEdited ? { ...scene, line: undefined } : scene, walk, causes);
    const words = isEdited ? "The line for this step has been edited, so the page does not explain it. The result is still right." : scene.says(running?.quote ?? "");
    find(".says", HTMLElement, this.root).replaceChildren(...prose(words), " ", element("span", "fault", scene.fault ?? ""));
    this.nextCell.hidden = !trace;
    if (this.command.textContent !== (scene.command ?? "")) setText(this.copyButton, "Copy");
    setText(this.command, scene.command ?? "");
    find(".command", HTMLElement, this.root).hidden = !scene.command;
    const hasMistake = name === "no-trick" ? walk.firstWrong >= 0 : (trace?.run.wrongStep ?? -1) >= 0;
    this.otherBoard = walk.resultOf(this.solution)?.report ? undefined : verdict?.failsOn;
    this.jump.hidden = !trace && name !== "no-trick" && !this.otherBoard;
    this.jump.disabled = !hasMistake && !this.otherBoard;
    setText(this.jump, hasMistake ? "Go to its first mistake" : this.otherBoard ? "Go to a board that it fails" : "No mistake here");
    // That would read as if it denied the verdict on `step`.
    if (this.jump.disabled && verdict?.onPlane === "wrong") this.jump.hidden = true;

    this.code.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = scene.tracedLine ? this.lines[scene.tracedLine - 1] : running && this.lines[running.line];
    if (!line) return;
    line.setAttribute("aria-current", "step");
    // Only the code scrolls, and only if it has to. Two lines of context stay in view if they fit.
    const { scrollTop, clientHeight } = this.code;
    const context = Math.min(40, (clientHeight - line.offsetHeight) / 2);
    if (line.offsetTop - context < scrollTop || line.offsetTop + line.offsetHeight + context > scrollTop + clientHeight) {
      this.code.scrollTop = line.offsetTop - (clientHeight - line.offsetHeight) / 2;
    }
  }
}

// One Undo and Redo for every change to the input, by button and by keyboard.

const SAME_EDIT_MS = 1500;
const MOST_STEPS = 200;

export class History {
  #past = [];
  #future = [];
  #now;
  #typing = {};
  #buttons;

  // apply(state) puts an earlier state back.
  constructor(root, apply) {
    this.#buttons = ["undo", "redo"].map((name) => root.querySelector(`[data-history=${name}]`));
    const step = (isRedo) => {
      const [from, to] = isRedo ? [this.#future, this.#past] : [this.#past, this.#future];
      if (!from.length) return;
      to.push(this.#now);
      this.#typing = {};
      apply((this.#now = from.pop()));
      this.#draw();
    };
    this.#buttons.forEach((button, isRedo) => button.addEventListener("click", () => step(isRedo)));
    const onKey = (event) => {
      const key = event.key?.toLowerCase();
      const hasOwn = event.target.matches?.("[data-name], [type=search], [data-filler] *, .md-search *");
      if (!(event.ctrlKey || event.metaKey) || hasOwn || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      step(key === "y" || event.shiftKey);
    };
    addEventListener("keydown", onKey, true);
  }

  start(state, past = []) {
    [this.#now, this.#past, this.#future, this.#typing] = [state, past, [], {}];
    this.#draw();
  }

  // A run of typing in one `control` is one step.
  add(state, control) {
    const isSameEdit = control && control === this.#typing.control && performance.now() - this.#typing.at < SAME_EDIT_MS;
    if (!isSameEdit) this.#past = [...this.#past.slice(-MOST_STEPS), this.#now];
    [this.#now, this.#future, this.#typing] = [state, [], { control, at: performance.now() }];
    this.#draw();
  }

  #draw() {
    [this.#past, this.#future].forEach((steps, at) => this.#buttons[at].setAttribute("aria-disabled", !steps.length));
  }
}

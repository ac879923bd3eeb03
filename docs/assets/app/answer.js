// Shows a reply from the core. Its HTML was escaped there.

const PAUSE_MS = 700;

export class Answer {
  #root;
  #headline;
  #details;
  #folds = new Map();
  #pause;

  constructor(root) {
    this.#root = root;
    this.#headline = root.querySelector("[data-headline]");
    this.#details = root.querySelector("[data-details]");
  }

  markStale() {
    this.#root.dataset.stale = "";
  }

  // `controls` are the ones that the request was read from.
  show({ headline, details, errors }, controls) {
    for (const fold of this.#details.querySelectorAll("[data-key]")) this.#folds.set(fold.dataset.key, fold.open);
    const used = document.activeElement;
    const focused = this.#controls().indexOf(used);
    const scrolled = focused < 0 ? [] : this.#scrollers().map((scroller) => scroller.scrollLeft);
    this.#headline.innerHTML = headline;
    this.#details.innerHTML = details;
    for (const fold of this.#details.querySelectorAll("[data-key]")) {
      fold.open = this.#folds.get(fold.dataset.key) ?? fold.open;
    }
    // The user may be working in the answer, which has just been replaced.
    const same = this.#controls()[focused];
    if (same && same.dataset.field === used.dataset.field) {
      this.#scrollers().forEach((scroller, at) => (scroller.scrollLeft = scrolled[at] ?? 0));
      same.focus({ preventScroll: true });
    } else if (focused >= 0) this.#controls()[0]?.focus(); // another view has opened
    delete this.#root.dataset.stale;

    // Half-typed values are often wrong for a moment, so a new complaint about the field being
    // typed in waits for a pause. So does the screen reader's announcement.
    const marked = errors.map(({ position, message }) => ({ control: controls[position], message })).filter((e) => e.control);
    const settled = ({ control }) => control !== document.activeElement || control.hasAttribute("aria-invalid");
    this.#mark(marked.filter(settled));
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      this.#mark(marked);
      this.#announce(errors[0]?.message ?? this.#headline.innerText);
    }, PAUSE_MS);
  }

  #controls() {
    return [...this.#details.querySelectorAll("[data-field], [data-export]")];
  }

  #scrollers() {
    return [...this.#details.querySelectorAll(".elo-scroll")];
  }

  #mark(errors) {
    for (const old of this.#root.querySelectorAll(".elo-error")) old.remove();
    for (const old of this.#root.querySelectorAll("[aria-invalid]")) {
      old.removeAttribute("aria-invalid");
      old.removeAttribute("aria-describedby");
    }
    errors.forEach(({ control, message }, number) => {
      const id = `elo-error-${number}`;
      const note = Object.assign(document.createElement("small"), { id, className: "elo-error", textContent: message });
      control.closest(".elo-field, [data-row]")?.append(note);
      control.setAttribute("aria-invalid", "true");
      control.setAttribute("aria-describedby", id);
      control.closest("details")?.toggleAttribute("open", true);
    });
  }

  #announce(text) {
    const announcer = this.#root.querySelector("[data-announcer]");
    if (this.#root.contains(document.activeElement) && announcer.textContent !== text) announcer.textContent = text;
  }
}

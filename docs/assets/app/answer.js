// Shows a reply from the core. Its HTML was escaped there.
import morphdom from "morphdom";

const PAUSE_MS = 700;
const FADE_MS = 80;

function isToChange(old, fresh) {
  // A menu may be open as rows move up, and must not become another game's under the user's finger.
  if (old.matches("select") && old.dataset.field !== fresh.dataset.field) {
    old.replaceWith(fresh.cloneNode(true));
    return false;
  }
  return !old.isEqualNode(fresh) || old.querySelector("select, input") !== null || old.matches("select, option, input");
}

export class Answer {
  #root;
  #headline;
  #details;
  #announcer;
  #folds = new Map();
  #pause;
  #fading;

  constructor(root, [headline, details, announcer] = ["[data-headline]", "[data-details]", "[data-announcer]"]) {
    this.#root = root;
    this.#headline = root.querySelector(headline);
    this.#details = root.querySelector(details);
    this.#announcer = root.querySelector(announcer);
  }

  markStale() {
    this.#root.dataset.stale = "";
    // The delay spares quick updates a flicker, and the work of drawing it.
    this.#fading ??= setTimeout(() => (this.#root.dataset.faded = ""), FADE_MS);
  }

  // `controls` are the ones that the request was read from. It `isPending` if the core is still to confirm it.
  show({ headline, details, errors }, controls, { isPending } = {}) {
    const focused = this.#details.contains(document.activeElement) ? document.activeElement : null;
    const field = focused?.dataset.field;
    for (const fold of this.#details.querySelectorAll("[data-key]")) this.#folds.set(fold.dataset.key, fold.open);
    const next = Object.assign(document.createElement("div"), { innerHTML: details });
    for (const fold of next.querySelectorAll("[data-key]")) fold.open = this.#folds.get(fold.dataset.key) ?? fold.open;
    this.#headline.innerHTML = headline;
    // Changing only what differs spares most of the layout, and keeps the user's place.
    morphdom(this.#details, next, {
      childrenOnly: true,
      getNodeKey: (node) => node.dataset?.key,
      onBeforeElUpdated: isToChange,
    });
    const viewChanged = field && !(focused.isConnected && focused.dataset.field === field && !focused.disabled);
    if (viewChanged) this.#nearestControl(field)?.focus();
    this.#fading = clearTimeout(this.#fading);
    if (!isPending) delete this.#root.dataset.stale;
    delete this.#root.dataset.faded;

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

  #nearestControl(field) {
    const controls = [...this.#details.querySelectorAll("[data-field]:enabled, a")];
    return controls.find((control) => control.dataset.field === field) ?? controls[0];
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
    const announcer = this.#announcer;
    if (this.#root.contains(document.activeElement) && announcer.textContent !== text) announcer.textContent = text;
  }
}

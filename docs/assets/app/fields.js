// A form as an ordered list of [name, value] pairs, with rows that can be added and removed.
// Each row begins with the field that its data-row names.

const CONTROLS = "input[name], select[name], textarea[name]";

// Radio buttons need a name of their own in each row, so they carry a suffix that is not sent.
const nameOf = (control) => control.name.replace(/-\d+$/, "");

// Full-width digits do not fit a phone's narrow fields.
function narrow(control) {
  if (control.matches("[inputmode=numeric], [inputmode=decimal]") && /[０-９]/.test(control.value)) {
    control.value = control.value.normalize("NFKC");
  }
}

// A link may spell a choice another way. What no button stands for is passed on as it is, for the core to read or refuse.
function choose(radios, value) {
  const word = value.normalize("NFKC").trim().toLowerCase();
  const known = radios.find((radio) => [radio.value.toLowerCase(), ...(radio.dataset.also?.split(" ") ?? [])].includes(word));
  if (known || !word) return void (known && (known.checked = true));
  const other = Object.assign(document.createElement("input"), { type: "radio", name: radios[0].name, value, hidden: true });
  radios[0].parentElement.after(other);
  other.checked = true;
}

function select(menu, value) {
  const known = [...menu.options].find((option) => option.value.toLowerCase() === value.toLowerCase());
  if (!known) menu.add(new Option(value, value));
  menu.value = known?.value ?? value;
}

export class Fields {
  #form;
  #list;
  #templates = new Map();
  #rowsMade;
  // Values set from within an answer, such as corrections, which have no control in the form.
  #extras = new Map();

  constructor(form, onChange) {
    this.#form = form;
    this.#list = form.querySelector("[data-rows]");
    this.#rowsMade = this.#list?.children.length ?? 0;
    for (const { content } of form.querySelectorAll("template:not([data-batch])")) {
      this.#templates.set(content.firstElementChild.dataset.row, content.firstElementChild);
    }
    const changed = (typedIn) => {
      this.#reflect();
      onChange(typedIn);
    };
    form.addEventListener("input", ({ target, isComposing }) => {
      if (!isComposing) narrow(target);
      changed(target.matches("[inputmode], [type=date], textarea") && target);
    });
    form.addEventListener("compositionend", ({ target }) => narrow(target));
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("click", (event) => this.#click(event, changed));
    form.addEventListener("keydown", (event) => this.#key(event, changed));
    form.addEventListener("focusin", ({ target }) => target.matches("input[inputmode]") && target.select());
    this.#reflect();
  }

  // What the user has typed before this script arrived. A row that they changed is given whole.
  typedPairs() {
    const isChanged = (c) => c.matches("input, textarea") && (c.value !== c.defaultValue || Boolean(c.checked) !== Boolean(c.defaultChecked));
    const isTyped = (c) => (c.closest("[data-row]") ? [...c.closest("[data-row]").querySelectorAll("input")] : [c]).some(isChanged);
    return this.controls().filter(isTyped).map((control) => [nameOf(control), control.value]);
  }

  // The controls that hold a value, in the order of pairs().
  controls() {
    return [...this.#form.querySelectorAll(CONTROLS)].filter((c) => c.type !== "radio" || c.checked);
  }

  pairs() {
    return [...this.controls().map((control) => [nameOf(control), control.value]), ...this.#extras];
  }

  set(name, value) {
    const control = this.controls().find((c) => c.name === name);
    if (control) control.value = value;
    else this.#extras.set(name, value);
  }

  // The same for links and storage: without empty fields, or those that only say what is on view.
  shortPairs() {
    return this.pairs().filter(([name, value]) => (value !== "" || this.#templates.has(name)) && !name.startsWith("view."));
  }

  // Those that belong to no row.
  sharedPairs() {
    return this.controls().filter((c) => c.value && !c.closest("[data-row]")).map((c) => [nameOf(c), c.value]);
  }

  fill(pairs) {
    this.#list?.replaceChildren();
    for (const other of this.#form.querySelectorAll("[type=radio][hidden]")) other.remove();
    this.#form.reset();
    this.#extras.clear();
    const shared = [...this.#form.querySelectorAll(CONTROLS)];
    for (const control of shared) if (control.matches("[inputmode], textarea")) control.value = "";
    let inRow = [];
    for (const [name, value] of pairs) {
      if (this.#templates.has(name)) inRow = [...this.#addRow(name).querySelectorAll(CONTROLS)];
      const controls = [...inRow, ...shared].filter((c) => nameOf(c) === name);
      if (!controls.length) this.#extras.set(name, value);
      else if (controls[0].type === "radio") choose(controls, value);
      else if (controls[0].matches("select")) select(controls[0], value);
      else {
        controls[0].value = value;
        narrow(controls[0]);
      }
    }
    if (this.#list && !this.#list.children.length) this.#addRow("opponent");
    this.#reflect();
  }

  #addRow(kind, before = null) {
    const row = this.#templates.get(kind).cloneNode(true);
    const suffix = this.#list.children.length ? `-${++this.#rowsMade}` : "";
    for (const radio of row.querySelectorAll("[type=radio]")) radio.name += suffix;
    return this.#list.insertBefore(row, before);
  }

  #removeRow(row) {
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    row.remove();
    return neighbour ?? this.#addRow("opponent");
  }

  #click({ target, detail }, changed) {
    const button = target.closest("[data-add], [data-remove]");
    // The second click of a double one lands on the row that has moved up.
    if (!button || (detail > 1 && !button.dataset.add)) return;
    if (button.dataset.add) {
      const rows = [...new Set([button.dataset.add, "opponent"])].map((kind) => this.#addRow(kind, button.closest("[data-row]")));
      rows.map((row) => row.querySelector("[inputmode]")).find(Boolean).focus();
    } else this.#removeRow(button.closest("[data-row]")).querySelector("[data-remove]").focus();
    changed();
  }

  #key(event, changed) {
    const { target, key } = event;
    if (event.isComposing || event.keyCode === 229 || !target.matches("input:not([type=file])")) return;
    const row = target.closest("[data-row]");
    const first = row?.querySelector("[name=opponent]");
    if (key === "Enter") {
      event.preventDefault();
      if (!first) return this.#nextTextField(target)?.focus();
      const next = row.nextElementSibling;
      if (next?.dataset.row === "opponent") return next.querySelector("[inputmode]").focus();
      if (!first.value) return;
      this.#addRow("opponent", next).querySelector("[inputmode]").focus();
      changed();
    } else if (key === "Backspace" && !event.repeat && target === first && !first.value && row.previousElementSibling?.dataset.row === "opponent") {
      event.preventDefault();
      row.previousElementSibling.querySelector("[inputmode], button").focus();
      this.#removeRow(row);
      changed();
    }
  }

  #nextTextField(field) {
    const visible = [...this.#form.querySelectorAll("input[inputmode]")].filter((input) => input.offsetParent);
    return visible[visible.indexOf(field) + 1];
  }

  // Shows what depends on the choices made: fields marked data-only="name=value", and row menus.
  #reflect() {
    for (const element of this.#form.querySelectorAll("[data-only]")) {
      const [name, values] = element.dataset.only.split("=");
      element.hidden = !values.split(",").includes(this.#form.elements[name].value);
    }
    for (const menu of this.#form.querySelectorAll(".elo-menu select")) {
      const label = menu.closest("[data-row]").querySelector("[data-menu-choice]");
      const text = menu.selectedIndex > 0 ? menu.selectedOptions[0].text : "";
      if (label.textContent !== text) label.textContent = text;
    }
  }
}

// What is in the form: which document it is, its address, and its undo history.
import { History } from "./history.js";
import { Link } from "./link.js";
import { Work } from "./work.js";

export class Input {
  isExample = true;
  work;
  link;
  #fields;
  #page;
  #history;
  #shown = 0;

  // page has files(), refresh() for a new answer, and showMessage().
  constructor(root, fields, page) {
    [this.#fields, this.#page] = [fields, page];
    this.work = new Work(root.dataset.tool, () => this.#content());
    const own = () => (this.work.doc.id ? [["doc", `${this.work.doc.id}.${this.work.doc.edits}`]] : []);
    this.link = new Link(root.dataset.linkVersion, () => (this.isExample || page.files() ? null : [...fields.shortPairs(), ...own()]));
    this.#history = new History(root, (state) => this.#goBackTo(state));
    this.#history.start(this.#state());
    const [name, begun] = [root.querySelector("[data-name]"), root.querySelector("[data-begun]")];
    name.addEventListener("input", () => {
      this.work.doc.name = name.value.trim();
      this.work.save();
      this.#refresh();
    });
    this.work.addEventListener("change", () => {
      const { doc, failed } = this.work;
      if (name.value.trim() !== doc.name) name.value = doc.name;
      const day = doc.id ? doc.begun : "";
      if (begun.dateTime !== day) begun.textContent = begun.dateTime = day;
      page.showMessage("cannot-save", failed);
    });
    this.work.addEventListener("newer", ({ detail }) => {
      this.#put(detail, detail);
      this.#history.start(this.#state());
      page.showMessage("newest", true);
    });
    this.work.addEventListener("forked", () => page.showMessage("forked", true));
    addEventListener("elo-leaving", ({ detail }) => detail.push(this.work.settled()));
    addEventListener("hashchange", () => this.openAddress());
  }

  // The sample is never saved, and never mixes with the user's own rows.
  edited(typedIn) {
    const files = this.#page.files();
    if (this.#fields.shortPairs().some(([name]) => name === "pasted" || name.startsWith("game."))) {
      files?.set(files.batches.filter((batch) => !batch.isSample));
    }
    if (files?.batches.some((batch) => batch.isSample)) this.work.open();
    else this.work.save();
    this.#history.add(this.#state(), typedIn);
    for (const name of ["newest", "forked"]) this.#page.showMessage(name, false);
    this.#refresh();
  }

  async open(record) {
    this.#put(record, record);
    this.#history.start(this.#state());
    const shown = this.#shown;
    const earlier = await this.work.earlier().catch(() => []);
    if (shown === this.#shown) this.#history.start(this.#state(), earlier.map((each) => ({ ...each, doc: this.work.doc })));
  }

  startAfresh() {
    this.#put({ fields: [] });
    this.#history.add(this.#state());
  }

  // Another event is a document of its own.
  fill(pairs) {
    const first = (all) => all.find(([name, value]) => name === "opponent" && value)?.[1];
    if (first(pairs) !== first(this.#fields.pairs())) this.work.open();
    this.#fields.fill(pairs);
    this.edited();
  }

  // A link's input, with whatever was typed before this script arrived. With no link, the document last used.
  // The record that was `left` with the last answer stands in for it, until the store has been read.
  async openAddress({ orLast, left } = {}) {
    const found = this.link.read();
    const typed = orLast ? this.#fields.typedPairs() : [];
    if (found?.newer) return this.#page.showMessage("newer-link", true);
    if (!found && typed.length) return this.edited();
    if (!found && !orLast) return;
    if (found) {
      this.#put({ fields: [...found.pairs, ...typed] });
      this.#history.start(this.#state());
      document.getElementById(found.heading)?.scrollIntoView();
    }
    if (typed.length) this.edited();
    if (!found && this.work.isLastUsed(left)) {
      this.#put(left, left);
      this.#history.start(this.#state());
    }
    const [shown, pairs, { doc }] = [this.#shown, this.#fields.shortPairs(), this.work];
    const record = await this.work.find(found ? { id: found.id, fields: pairs } : {}).catch(() => null);
    if (!record || doc !== this.work.doc) return;
    if (typed.length || shown !== this.#shown) {
      // Changed before the store was read. If it began from the record as it stands, it is still that document.
      if (record.id === found?.id && JSON.stringify(record.fields) === JSON.stringify(found.pairs)) await this.work.adopt(record);
      return this.link.update(this.work.doc.id);
    }
    if (record.id === found?.id && found.edits > record.edits) {
      // The page was left before its last change was written.
      this.work.open(record);
      this.#history.start(this.#state());
      return this.work.save();
    }
    this.open(record);
    this.#page.showMessage("newest", Boolean(found) && JSON.stringify(record.fields) !== JSON.stringify(pairs));
  }

  #content() {
    return { fields: this.#fields.shortPairs(), batches: this.#page.files()?.batches ?? [] };
  }

  #state() {
    return { ...this.#content(), doc: this.work.doc };
  }

  // Input that the user has not typed here is saved only once they change it.
  #put({ fields, batches = [] }, record) {
    this.#fields.fill(fields);
    this.#page.files()?.set(batches);
    this.work.open(record);
    this.#refresh();
  }

  #goBackTo({ fields, batches, doc }) {
    this.#fields.fill([...fields, ...this.#fields.pairs().filter(([name]) => name.startsWith("view."))]);
    this.#page.files()?.set(batches);
    this.work.resume(doc);
    if (doc.id) this.work.save();
    this.#refresh();
  }

  #refresh() {
    this.#shown++;
    this.isExample = false;
    this.#page.refresh();
    this.link.update(this.work.doc.id);
  }
}

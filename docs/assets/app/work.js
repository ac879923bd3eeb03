// The document on show, saved as it is typed. Every tab that shows it follows its newest state.
import { VERSION, commit, newId, readAll, remembered, withFiles } from "./store.js";

export function dayOf(time) {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export class Work extends EventTarget {
  failed = false;
  // It has no id until it is first changed. `edits` counts its changes; `savedAt` is that of the state it last read or wrote.
  doc;
  #tool;
  #content;
  #queue = Promise.resolve();
  #unsaved;
  #others = new BroadcastChannel("elo-work");

  // content() gives { fields, batches }. "change" follows each write, "newer" brings another tab's state, and "forked"
  // says that both changed it at once.
  constructor(tool, content) {
    super();
    [this.#tool, this.#content] = [tool, content];
    this.open();
    const follow = () => this.#follow().catch(() => {});
    this.#others.onmessage = follow;
    for (const type of ["focus", "pageshow", "elo-restored"]) addEventListener(type, follow);
  }

  // The record with this id, or with just these fields; with neither, the one last used.
  async find({ id, fields } = {}) {
    const own = (await readAll()).records.filter((record) => record.tool === this.#tool && !record.earlierOf);
    const sameFields = (record) => JSON.stringify(record.fields) === JSON.stringify(fields);
    const byId = own.find((record) => record.id === (id ?? (fields ? null : remembered(`last-${this.#tool}`))));
    const found = byId ?? (fields ? own.find(sameFields) : id ? null : own[0]);
    return found && withFiles(found);
  }

  isLastUsed(record) {
    return record?.id === remembered(`last-${this.#tool}`);
  }

  // The versions that a restore has replaced, oldest first.
  async earlier() {
    const { records } = await readAll();
    return Promise.all(records.filter(({ earlierOf }) => earlierOf && earlierOf === this.doc.id).reverse().map(withFiles));
  }

  // Later changes go to this record, or with none to a new one.
  open({ id, name = "", savedAt, edits = 0, begun } = {}) {
    const day = /^\d{4}-\d\d-\d\d$/.test(begun) ? begun : dayOf(savedAt ?? Date.now());
    this.resume({ id, name, savedAt, edits, begun: day });
  }

  resume(doc) {
    if (doc !== this.doc) this.#unsaved = null;
    this.doc = doc;
    if (doc.id) remembered(`last-${this.#tool}`, doc.id);
    this.dispatchEvent(new Event("change"));
  }

  // What was saved as a new document turns out to be this record's next state.
  async adopt({ id, name, savedAt, edits = 0, begun }) {
    const { doc } = this;
    for (let last; last !== this.#queue; ) await (last = this.#queue);
    if (doc !== this.doc) return;
    const stray = doc.id;
    this.resume(Object.assign(doc, { id, name: doc.name || name, savedAt, edits, begun: begun ?? doc.begun }));
    this.save();
    this.#queue = this.#queue.then(() => this.failed || commit({ drop: stray })).catch(() => {});
    this.#queue.then(() => this.dispatchEvent(new Event("change")));
  }

  // Changes that come faster than they can be written are merged into the last.
  save() {
    const doc = this.doc;
    if (!doc.id) doc.begun = dayOf(Date.now());
    if (!doc.id) remembered(`last-${this.#tool}`, (doc.id = newId()));
    doc.edits++;
    if (this.#unsaved) return void Object.assign(this.#unsaved, this.#content());
    const content = (this.#unsaved = this.#content());
    const done = (failed) => () => {
      this.failed = failed;
      this.dispatchEvent(new Event("change"));
    };
    this.#queue = this.#queue.then(() => this.#write(doc, content)).then(done(false), done(true));
  }

  // Resolves once every change so far is written.
  settled() {
    return this.#queue;
  }

  async #write(doc, content) {
    if (this.#unsaved === content) this.#unsaved = null;
    const savedAt = Math.max(Date.now(), (doc.savedAt ?? 0) + 1);
    const record = () => ({ version: VERSION, tool: this.#tool, ...doc, savedAt, ...content });
    if (!(await commit({ record: record(), over: doc.savedAt ?? null }))) {
      doc.id = newId();
      await commit({ record: record() });
      this.dispatchEvent(new Event("forked"));
    }
    doc.savedAt = savedAt;
    this.#others.postMessage(doc.id);
  }

  async #follow() {
    const { doc } = this;
    const { edits } = doc;
    await this.#queue;
    const record = doc.id && (await this.find({ id: doc.id }));
    const isIdle = this.doc === doc && doc.edits === edits;
    if (record && isIdle && record.savedAt > doc.savedAt) this.dispatchEvent(new CustomEvent("newer", { detail: record }));
  }
}

// This tab's work, saved as a draft at every change.
// A tab writes only to a draft whose lock it holds, so no tab can overwrite another's.
// A named record changes only when the user keeps it again.
import { VERSION, commit, newId, readAll, withFiles } from "./store.js";

export class Work extends EventTarget {
  name = "";
  failed = false;
  #tool;
  #content;
  #draft;
  #origin;
  #unlock;
  #queue = Promise.resolve();
  #unsaved;

  // content() gives { fields, batches }. A "change" event follows each write, or failure to write.
  constructor(tool, content) {
    super();
    this.#tool = tool;
    this.#content = content;
  }

  // The id of the record on show.
  get id() {
    return this.#draft ?? this.#origin?.id;
  }

  // The newest record of this tool or, given `fields`, the newest that has just those.
  async find(fields) {
    const matches = (record) => !fields || JSON.stringify(record.fields) === JSON.stringify(fields);
    const { records } = await readAll();
    const found = records.find((record) => record.tool === this.#tool && matches(record));
    return found && withFiles(found);
  }

  // Later changes continue from `record`, or with none start a new draft.
  switchTo(record) {
    this.#unsaved = null;
    return this.#inTurn(async () => {
      this.#unlock?.();
      this.name = record?.name ?? "";
      this.#origin = record && (record.draft ? record.origin : { id: record.id, savedAt: record.savedAt });
      this.#draft = record?.draft && (await this.#lock(record.id)) ? record.id : undefined;
    }, false);
  }

  // Changes that come faster than they can be written are merged into the last.
  save() {
    if (this.#unsaved) return void Object.assign(this.#unsaved, this.#content());
    const content = (this.#unsaved = this.#content());
    this.#inTurn(async () => {
      if (this.#unsaved === content) this.#unsaved = null;
      if (!this.#draft) await this.#lock((this.#draft = newId()));
      await commit({ record: this.#record(this.#draft, content, { draft: true, origin: this.#origin }) });
    });
  }

  // Replaces the record that this came from only if that is unchanged and has the same name.
  keep(name) {
    const content = this.#content();
    return this.#inTurn(async () => {
      const isOrigin = (r) => r.id === this.#origin?.id && r.savedAt === this.#origin.savedAt && r.name === name;
      const id = (await readAll()).records.find(isOrigin)?.id ?? newId();
      const record = this.#record(id, content, { draft: false, name });
      await commit({ record, drop: this.#draft });
      this.#unlock?.();
      [this.name, this.#draft, this.#origin] = [name, undefined, { id, savedAt: record.savedAt }];
    });
  }

  // Resolves once every change so far is written.
  settled() {
    return this.#queue;
  }

  #record(id, content, more) {
    return { version: VERSION, id, tool: this.#tool, name: this.name, savedAt: Date.now(), ...content, ...more };
  }

  #lock(id) {
    return new Promise((resolve) => {
      if (!navigator.locks) return resolve(false);
      const hold = (lock) => {
        resolve(Boolean(lock));
        return lock && new Promise((release) => (this.#unlock = release));
      };
      navigator.locks.request(`elo-draft-${id}`, { ifAvailable: true }, hold).catch(() => resolve(false));
    });
  }

  #inTurn(task, writes = true) {
    const done = (failed) => () => {
      if (writes) this.failed = failed;
      this.dispatchEvent(new Event("change"));
    };
    return (this.#queue = this.#queue.then(task).then(done(false), done(true)));
  }
}

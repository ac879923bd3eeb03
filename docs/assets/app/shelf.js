// The "Saved work" panel: reopen, delete, back up and restore.
import { backUp, readBackup, restore } from "./backup.js";
import { commit, readAll, withFiles } from "./store.js";

const ROWS_WORTH_KEEPING = 3;
const PAUSE_MS = 500;

function summary({ fields, batches }) {
  const numbers = fields.map(([, value]) => value).filter((value) => /^\p{N}+$/u.test(value));
  return (batches.length ? batches.map(({ name }) => name) : numbers).slice(0, 4).join(", ");
}

function isWorthKeeping({ name, fields, batches }) {
  const rows = fields.filter(([name]) => name === "opponent");
  return Boolean(name) || batches.length > 0 || rows.length >= ROWS_WORTH_KEEPING || fields.some(([name]) => name === "pasted" || name.startsWith("game."));
}

// A stored Blob can go when its record does, so an undo needs its own copy.
async function inMemory(record) {
  const copy = await withFiles(record);
  for (const entry of copy.batches.flatMap(({ entries }) => entries)) entry.file = new Blob([await entry.file.arrayBuffer()]);
  return copy;
}

export class Shelf {
  #root;
  #work;
  #open;
  #showMessage;
  #deleted = [];
  #askedToPersist = false;

  constructor(root, work, { open, showMessage, today }) {
    [this.#root, this.#work, this.#open, this.#showMessage] = [root, work, open, showMessage];
    const on = (name, type, action) => this.#part(name).addEventListener(type, (event) => this.#attempt(() => action(event)));
    on("undo", "click", async () => {
      for (const record of this.#deleted.at(-1)) await commit({ record });
      this.#deleted.pop();
    });
    on("back-up", "click", () => work.settled().then(() => backUp(today())));
    on("restore", "change", ({ target }) => this.#restore(target));
    on("shelf", "toggle", () => {});
    let pause;
    work.addEventListener("change", () => {
      clearTimeout(pause);
      pause = setTimeout(() => this.#draw(), this.#part("shelf").open ? 0 : PAUSE_MS);
    });
    addEventListener("focus", () => this.#draw());
    this.#draw();
  }

  #part(name) {
    return this.#root.querySelector(`[data-${name}]`);
  }

  async #attempt(action) {
    try {
      await action();
      await this.#draw();
    } catch {
      this.#showMessage("cannot-save", true);
    }
  }

  async #restore(input) {
    const records = await readBackup(input.files[0]).catch(() => null);
    input.value = "";
    this.#showMessage("bad-backup", !records);
    this.#showMessage("restored", false);
    if (!records) return;
    this.#part("added").textContent = await restore(records);
    this.#showMessage("restored", true);
  }

  // As it stands now, which may be newer than when the list was drawn.
  async #reopen(id) {
    await this.#work.settled();
    this.#open(await withFiles((await readAll()).records.find((record) => record.id === id)));
  }

  async #delete(record) {
    if (record.id === this.#work.doc.id) this.#work.open();
    await this.#work.settled();
    const versions = (await readAll()).records.filter(({ id, earlierOf }) => [id, earlierOf].includes(record.id));
    const copies = await Promise.all(versions.map((each) => inMemory(each).catch(() => each)));
    for (const { id } of versions) await commit({ drop: id });
    this.#deleted.push(copies);
    await this.#draw();
    this.#part("undo").focus();
  }

  async #draw() {
    const { records, unreadable } = await readAll().catch(() => ({ records: [] }));
    const own = records.filter(({ tool, earlierOf }) => !earlierOf && (tool === "event" ? "chess" : tool) === this.#root.dataset.tool);
    const atRisk = own.some(isWorthKeeping);
    this.#showMessage("unreadable", unreadable > 0);
    this.#showMessage("deleted", this.#deleted.length > 0);
    this.#showMessage("at-risk", atRisk && !matchMedia("(display-mode: standalone)").matches);
    // Firefox puts the question to the user, so it waits until there is something to lose.
    if (atRisk && !this.#askedToPersist) navigator.storage?.persist?.();
    this.#askedToPersist ||= atRisk;
    if (!this.#part("shelf").open) return;
    const buttons = () => [...this.#part("records").querySelectorAll("button")];
    const focused = buttons().indexOf(document.activeElement);
    this.#part("records").replaceChildren(...own.map((record) => this.#item(record)));
    buttons()[focused]?.focus();
  }

  #item(record) {
    const item = this.#part("record").content.firstElementChild.cloneNode(true);
    const [open, remove] = item.querySelectorAll("button");
    const when = { dateStyle: "medium", timeStyle: "short" };
    item.querySelector("b").textContent = record.name || summary(record);
    item.querySelector("time").textContent = new Date(record.savedAt).toLocaleString(this.#root.dataset.lang, when);
    remove.ariaLabel += `: ${item.querySelector("b").textContent}`;
    if (record.id === this.#work.doc.id) open.setAttribute("aria-current", "true");
    open.addEventListener("click", () => this.#reopen(record.id).catch(() => this.#showMessage("unreadable", true)));
    remove.addEventListener("click", () => this.#attempt(() => this.#delete(record)));
    return item;
  }
}

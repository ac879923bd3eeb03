// Files that the user adds, by choice, folder or drop. Each addition is a batch that can be removed.
import { joinFiles, newId } from "./store.js";

const AT_A_TIME = 100;
const MOST_APART = 12;

async function walk(entry) {
  if (entry.isFile) return [{ path: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) }];
  const reader = entry.createReader();
  const found = [];
  // A folder's entries come a hundred at a time.
  for (let some; (some = await new Promise(reader.readEntries.bind(reader))).length; ) {
    found.push(...(await Promise.all(some.map(walk))));
  }
  return found.flat();
}

export async function dropped({ items }) {
  const pending = [...items]
    .filter((item) => item.kind === "file")
    .map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? walk(entry) : [{ path: file.name, file }];
    });
  return (await Promise.all(pending)).flat();
}

// The first use of a file waits for the disk, so thousands are joined for saving a few at a time.
export async function makeBatch(entries, isSample) {
  const parts = [];
  for (let at = 0; at < entries.length; at += AT_A_TIME) {
    if (at) await new Promise((resolve) => setTimeout(resolve));
    parts.push(joinFiles({ entries: entries.slice(at, at + AT_A_TIME) }).blob);
  }
  return { id: newId(), name: entries[0].path.split("/")[0], entries, isSample, blob: new Blob(parts) };
}

// A copied web page says more than its text does. A spreadsheet's cells are better as text, which can be edited.
export function pastedPage({ clipboardData }) {
  const html = clipboardData.getData("text/html");
  return /<table/i.test(html) && !/schemas-microsoft-com|google-sheets|LibreOffice/.test(html) ? `<html>${html}` : null;
}

function without(batch, paths) {
  const entries = batch.entries.filter(({ path }) => !paths.has(path));
  if (entries.length === batch.entries.length) return batch;
  return entries.length ? makeBatch(entries) : null;
}

export class Files {
  batches = [];
  #box;
  #onChange;
  #lastAdded = [];

  constructor(box, { onChange, onCancel, onSample, onFailure }) {
    this.#box = box;
    this.#onChange = onChange;
    for (const input of box.querySelectorAll("[type=file]")) {
      const take = () => {
        this.#add([...input.files].map((file) => ({ path: file.webkitRelativePath || file.name, file })));
        input.value = "";
      };
      input.addEventListener("input", (event) => event.stopPropagation());
      input.addEventListener("change", take);
      take();
    }
    document.addEventListener("paste", (event) => {
      const page = pastedPage(event);
      if (!page) return;
      event.preventDefault();
      this.#add([{ path: "pasted.html", file: new Blob([page]) }]);
    });
    // The whole page takes a drop: a near miss would otherwise open the file in its place.
    const hasFiles = (event) => event.dataTransfer.types.includes("Files");
    addEventListener("dragover", (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      box.dataset.over = "";
    });
    addEventListener("dragleave", () => delete box.dataset.over);
    addEventListener("drop", async (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      delete box.dataset.over;
      this.#add(await dropped(event.dataTransfer));
    });
    box.querySelector("[data-sample]")?.addEventListener("click", ({ target }) => this.#addSample(target, onSample).catch(onFailure));
    for (const button of box.querySelectorAll("[data-replace] button")) {
      button.addEventListener("click", () => button.closest("dialog").close(button.value));
    }
    box.querySelector("[data-cancel]").addEventListener("click", () => {
      const others = this.batches.filter((batch) => !this.#lastAdded.includes(batch));
      this.#change(others.length < this.batches.length ? others : others.slice(0, -1));
      onCancel();
    });
  }

  // Null hides the bar; 1 means that the files are read and the answer is being worked out.
  showProgress(fraction) {
    const reading = this.#box.querySelector("[data-reading]");
    reading.hidden = fraction === null;
    if (fraction > 0 && fraction < 1) reading.firstElementChild.value = fraction;
    else reading.firstElementChild.removeAttribute("value");
  }

  set(batches) {
    this.batches = batches;
    const template = this.#box.querySelector("[data-batch]").content.firstElementChild;
    const chips = batches.map((batch) => {
      const chip = template.cloneNode(true);
      chip.firstElementChild.textContent = batch.name + (batch.entries.length > 1 ? ` (${batch.entries.length})` : "");
      chip.lastElementChild.ariaLabel += `: ${batch.name}`;
      chip.lastElementChild.addEventListener("click", () => {
        this.#change(this.batches.filter((other) => other !== batch));
        this.#box.querySelector("[type=file]").focus();
      });
      return chip;
    });
    this.#box.querySelector("[data-batches]").replaceChildren(...chips);
  }

  #change(batches) {
    this.set(batches);
    this.#onChange();
  }

  async #addSample(button, onSample) {
    const response = await fetch(button.dataset.sample);
    if (!response.ok) throw new Error(response.status);
    const path = button.dataset.sample.split("/").pop();
    await this.#add([{ path, file: await response.blob() }], true, onSample);
  }

  // The sample never mixes with the user's own games.
  async #add(entries, isSample = false, beforeChange = () => {}) {
    if (!entries.length) return;
    this.showProgress(0);
    // A few loose files are a batch each, so that one can be removed without the rest.
    const apart = entries.length <= MOST_APART && !entries.some(({ path }) => path.includes("/"));
    const added = [];
    for (const group of apart ? entries.map((entry) => [entry]) : [entries]) added.push(await makeBatch(group, isSample));
    const kept = isSample ? [] : this.batches.filter((other) => !other.isSample);
    const paths = new Set(entries.map(({ path }) => path));
    const again = kept.flatMap((batch) => batch.entries).filter(({ path }) => paths.has(path));
    const replaces = again.length > 0 && (await this.#askToReplace(again));
    const earlier = await Promise.all(kept.map((batch) => (replaces ? without(batch, paths) : batch)));
    this.#lastAdded = added;
    beforeChange();
    this.#change([...earlier.filter(Boolean), ...added]);
  }

  // A file with the name of one already here is usually its corrected version.
  #askToReplace(entries) {
    const dialog = this.#box.querySelector("[data-replace]");
    dialog.querySelector("strong").textContent = entries[0].path + (entries.length > 1 ? ` (+${entries.length - 1})` : "");
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "replace")));
  }
}

// Wires a calculator page together: form to worker to answer, with the input kept in the address and on the device.
import { offerActions } from "./actions.js";
import { Answer } from "./answer.js";
import { Engine } from "./engine.js";
import { Fields } from "./fields.js";
import { Files } from "./files.js";
import { Filler } from "./filler.js";
import { Link } from "./link.js";
import { keepOffline } from "./offline.js";
import { Shelf } from "./shelf.js";
import { readAll, withFiles } from "./store.js";
import { Work } from "./work.js";

const root = document.querySelector("[data-tool]");
const fileBox = root.querySelector("[data-files]");
const answer = new Answer(root);
const fields = new Fields(root.querySelector("form"), edited);
const link = new Link(root.dataset.linkVersion, () => (isExample || fileBox ? null : fields.shortPairs()));
const work = new Work(root.dataset.tool, () => ({ fields: fields.shortPairs(), batches: files?.batches ?? [] }));

let files;
let isExample = true;
let inputsShown = 0;
let asking;
let outdated = false;
let onReady;
const ready = new Promise((resolve) => (onReady = resolve));
const engine = new Engine(showEngine);

function showMessage(name, shown) {
  root.querySelector(`[data-message=${name}]`).hidden = !shown;
}

function showEngine(state, { fraction, restored } = {}) {
  if (state === "reading") return files?.showProgress(fraction);
  if (state !== "loading") onReady();
  root.dataset.engine = state;
  root.dataset.restored = restored;
  showMessage("failed", state === "failed");
  const bar = root.querySelector(".elo-loading progress");
  // Once all is downloaded, there is no telling how long Python will take to start.
  if (fraction < 0.999) bar.value = fraction;
  else bar.removeAttribute("value");
}

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function ask(extra, batches = files?.batches) {
  const { tool, lang } = root.dataset;
  return engine.ask({ tool, lang, today: today(), fields: fields.pairs(), ...extra }, batches);
}

// One question at a time; an answer to input that has changed since is never shown.
async function askUntilCurrent() {
  while (outdated) {
    outdated = false;
    const controls = fields.controls();
    const reply = await ask().catch((error) => console.error(error));
    showMessage("crashed", reply === undefined);
    if (reply === null) outdated = true;
    if (reply && !outdated) answer.show(reply, controls);
  }
  asking = null;
  files?.showProgress(null);
}

function refresh() {
  inputsShown++;
  isExample = false;
  outdated = true;
  showMessage("newer-link", false);
  answer.markStale();
  asking ??= askUntilCurrent();
  link.update();
}

function edited() {
  // The sample never mixes with the user's own rows.
  if (fields.shortPairs().some(([name]) => name === "pasted")) files?.set(files.batches.filter((batch) => !batch.isSample));
  refresh();
  if (files?.batches.some((batch) => batch.isSample)) work.switchTo();
  else work.save();
}

// Input that the user has not typed here is saved only once they change it.
function show({ fields: pairs, batches = [] }, record) {
  fields.fill(pairs);
  files?.set(batches);
  work.switchTo(record);
  refresh();
}

// A link's input, or with no link the user's last.
async function openAddress({ orLast }) {
  const found = link.read();
  if (found?.newer) {
    showMessage("newer-link", true);
    return answer.markStale();
  }
  if (!found && !orLast) return;
  if (found) show({ fields: found.pairs });
  document.getElementById(found?.heading)?.scrollIntoView();
  const before = inputsShown;
  const record = await work.find(found && fields.shortPairs()).catch(() => null);
  if (!record || inputsShown !== before) return;
  if (found) work.switchTo(record);
  else show(record, record);
}

// Menus and buttons inside an answer set a field.
function useControl({ type, target }) {
  if (!target.dataset.field || !target.matches(type === "click" ? "button" : "select")) return;
  fields.set(target.dataset.field, target.value);
  if (target.dataset.field.startsWith("view.")) refresh();
  else edited();
}

root.querySelector("[data-retry]").addEventListener("click", () => engine.restart());
root.querySelector("[data-new]").addEventListener("click", () => {
  show({ fields: [] });
  root.querySelector(".elo-form input").focus();
});
// Material's one-letter shortcuts would fire on radio buttons and leave the page.
root.addEventListener("keydown", (event) => event.stopPropagation());
addEventListener("hashchange", openAddress);
for (const type of ["click", "change"]) root.querySelector("[data-details]").addEventListener(type, useControl);
work.addEventListener("change", () => showMessage("cannot-save", work.failed));
addEventListener("elo-leaving", ({ detail }) => detail.push(work.settled()));

if (fileBox) {
  files = new Files(fileBox, {
    onChange: () => queueMicrotask(edited),
    onCancel: () => engine.restart(),
    onSample: () => fields.set("pasted", ""),
    onFailure: () => showMessage("failed", true),
  });
}

// A new event becomes a draft of its own, so that what was typed before stays in the saved work.
function fill(pairs) {
  if (JSON.stringify(pairs.filter(([name]) => name === "opponent").slice(0, 1)) !== firstRow()) work.switchTo();
  fields.fill(pairs);
  edited();
}

const firstRow = () => JSON.stringify(fields.pairs().filter(([name]) => name === "opponent").slice(0, 1));
const fillerBox = root.querySelector("[data-filler]");
const filler =
  fillerBox &&
  new Filler(fillerBox, {
    ask: (pairs, batches) =>
      ask({ tool: "event", fields: [...pairs, ["into", root.dataset.tool]] }, batches).catch(() => showMessage("crashed", true)),
    kept: () => fields.sharedPairs().filter(([name]) => !isExample || name === "system"),
    fill,
  });

// The page "From a file" leads here, to the files that it last held.
async function openFiller() {
  const { records } = await readAll().catch(() => ({ records: [] }));
  const last = records.find(({ tool }) => tool === "event");
  filler.open(last && (await withFiles(last)));
}

if (filler && location.hash === "#from-file") openFiller();
else if (fields.touched) edited();
else if (!files?.batches.length) openAddress({ orLast: true });
delete document.documentElement.dataset.restoring;

const address = () => new URL(link.fragment(fields.shortPairs()), location.href).href;
new Shelf(root, work, { open: (record) => (record.tool === "event" ? filler.open(record) : show(record, record)), showMessage, today });
offerActions(root, { ask, address, showMessage });

// The theme's script, the offline copy and the snapshot must not compete with the first answer.
await ready;
if (root.dataset.engine === "ready" && !fileBox) await asking;
window.loadTheme?.();
if (!window.eloPreview) keepOffline(() => engine.prepareNextStart());

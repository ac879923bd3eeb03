// Wires a calculator page together: form to worker to answer.
import { offerActions } from "./actions.js";
import { Answer } from "./answer.js";
import { Engine } from "./engine.js";
import { Fields } from "./fields.js";
import { Files } from "./files.js";
import { Filler } from "./filler.js";
import { Input } from "./input.js";
import { keepOffline } from "./offline.js";
import { Shelf } from "./shelf.js";
import { ANSWERS, readAll, remembered, withFiles } from "./store.js";
import { dayOf } from "./work.js";

const KEEP_AFTER_MS = 300;

const root = document.querySelector("[data-tool]");
const [fileBox, fillerBox] = [root.querySelector("[data-files]"), root.querySelector("[data-filler]")];
const answer = new Answer(root);
const fields = new Fields(root.querySelector("form"), (typedIn) => input.edited(typedIn));
const today = () => dayOf(Date.now());

let files;
let asking;
let outdated = false;
let onReady;
const ready = new Promise((resolve) => (onReady = resolve));
const input = new Input(root, fields, { files: () => files, refresh, showMessage });
const engine = new Engine(showEngine);

function showMessage(name, shown) {
  const message = root.querySelector(`[data-message=${name}]`);
  if (message.hidden === Boolean(shown)) message.hidden = !shown;
  if (name === "newer-link" && shown) answer.markStale();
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

// An event with no date stays on the day that it was begun.
function ask(extra, batches = files?.batches) {
  const { tool, lang } = root.dataset;
  const day = batches || !input.work.doc.id ? today() : input.work.doc.begun;
  return engine.ask({ tool, lang, today: day, fields: fields.pairs(), ...extra }, batches);
}

// One question at a time; an answer to input that has changed since is never shown.
async function askUntilCurrent() {
  while (outdated) {
    outdated = false;
    const controls = fields.controls();
    const reply = await ask().catch((error) => console.error(error));
    showMessage("crashed", reply === undefined);
    if (reply === null) outdated = true;
    if (reply && !outdated) show(reply, controls);
  }
  asking = null;
  files?.showProgress(null);
}

// The last answer is kept, to show at once on a return. It stands only for the very same input, day and release.
const asked = () => JSON.stringify([import.meta.url, input.work.doc.begun, fields.shortPairs()]);
const lastAnswer = `${ANSWERS}${root.dataset.tool}-${root.dataset.lang}`;
const readLastAnswer = () => JSON.parse(remembered(lastAnswer) || "{}");
let keeping;
let showsLastAnswer;

function show(reply, controls) {
  answer.show(reply, controls);
  const [question, { doc }] = [asked(), input.work];
  const keep = () => {
    const isCurrent = doc === input.work.doc && question === asked();
    if (isCurrent) remembered(lastAnswer, JSON.stringify({ question, reply, record: { ...doc, fields: fields.shortPairs() } }));
  };
  clearTimeout(keeping);
  if (!fileBox && !reply.errors.length) keeping = setTimeout(keep, KEEP_AFTER_MS);
}

function showLastAnswer() {
  const { question, reply } = readLastAnswer();
  showsLastAnswer = question === asked();
  if (showsLastAnswer) answer.show(reply, [], { isPending: true });
}

function refresh() {
  outdated = true;
  showMessage("newer-link", false);
  answer.markStale();
  if (root.dataset.engine === "loading") showLastAnswer();
  asking ??= askUntilCurrent();
}

// Controls inside an answer set a field. A button may take its value from the menu before it.
function useControl({ type, target }) {
  const { field, from } = target.dataset;
  if (!field || !target.matches({ click: "button", change: "select", input: "input" }[type])) return;
  if (type === "click" && "stale" in root.dataset) return; // the button may be about a game that is already entered
  const value = from === undefined ? target.value : target.previousElementSibling.querySelector("select").value;
  if (from !== undefined && !value) return;
  // A player's statement is a step in the browser's history, so that Back returns to the list.
  if (field === "view.player" && !value && history.state?.player) return history.back();
  if (field === "view.player" && value) history.pushState({ player: value }, "");
  fields.set(field, value);
  if (field.startsWith("view.")) refresh();
  else input.edited(type === "input" && target);
}

for (const type of ["click", "change", "input"]) root.querySelector("[data-details]").addEventListener(type, useControl);
root.querySelector("[data-retry]").addEventListener("click", () => engine.restart());
root.querySelector("[data-new]").addEventListener("click", () => {
  input.startAfresh();
  root.querySelector(".elo-form input").focus();
});
// Material's one-letter shortcuts would fire on radio buttons and leave the page.
root.addEventListener("keydown", (event) => event.stopPropagation());

if (fileBox) {
  files = new Files(fileBox, {
    onChange: () => queueMicrotask(() => input.edited()),
    onCancel: () => engine.restart(),
    onSample: () => fields.fill(fields.sharedPairs().filter(([name]) => name !== "pasted")),
    onFailure: () => showMessage("failed", true),
  });
  addEventListener("popstate", ({ state }) => {
    fields.set("view.player", state?.player ?? "");
    refresh();
  });
}

const filler =
  fillerBox &&
  new Filler(fillerBox, {
    ask: (pairs, batches) =>
      ask({ tool: "event", fields: [...pairs, ["into", root.dataset.tool]] }, batches).catch(() => showMessage("crashed", true)),
    kept: () => fields.sharedPairs().filter(([name]) => !input.isExample || name === "system"),
    fill: (pairs) => input.fill(pairs),
  });

// The address of the page "From a file" leads here, to the files that it last held.
async function openFiller() {
  const { records } = await readAll().catch(() => ({ records: [] }));
  const last = records.find(({ tool }) => tool === "event");
  filler.open(last && (await withFiles(last)));
}

if (filler && location.hash === "#from-file") openFiller();
else if (!files?.batches.length) input.openAddress({ orLast: true, left: readLastAnswer().record });
delete document.documentElement.dataset.restoring;
// Starting Python would keep the last answer from being drawn.
if (showsLastAnswer && !document.hidden) requestAnimationFrame(() => setTimeout(window.eloStart));
else window.eloStart();

const address = () => new URL(input.link.fragment(fields.shortPairs()), location.href).href;
new Shelf(root, input.work, { open: (record) => (record.tool === "event" ? filler : input).open(record), showMessage, today });
offerActions(root, { ask, address, showMessage });

// The theme's script, the offline copy and the snapshot must not compete with the first answer.
await ready;
if (root.dataset.engine === "ready" && !fileBox) await asking;
window.loadTheme?.();
if (!window.eloPreview) keepOffline(() => engine.prepareNextStart());

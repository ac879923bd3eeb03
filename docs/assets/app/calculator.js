// Wires a calculator page together: form to worker to answer, with the input kept in the address.
import { Answer } from "./answer.js";
import { Engine } from "./engine.js";
import { Fields } from "./fields.js";
import { Link } from "./link.js";

const root = document.querySelector("[data-tool]");
const form = root.querySelector("form");
const answer = new Answer(root);
const fields = new Fields(form, edited);
const link = new Link(root.dataset.linkVersion, () => (isExample || fileBox ? null : fields.shortPairs()));
const fileBox = root.querySelector("[data-files]");
const engine = new Engine(showEngine);

let files;
let isExample = true;
let asking = false;
let outdated = false;

function showMessage(name, shown) {
  root.querySelector(`[data-message=${name}]`).hidden = !shown;
}

function showEngine(state, fraction) {
  if (state === "reading") return files.showProgress(fraction);
  root.dataset.engine = state;
  showMessage("failed", state === "failed");
  const bar = root.querySelector(".elo-loading progress");
  // Once all is downloaded, there is no telling how long Python will take to start.
  if (fraction < 1) bar.value = fraction;
  else bar.removeAttribute("value");
}

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function ask(extra) {
  const { tool, lang } = root.dataset;
  return engine.ask({ tool, lang, today: today(), fields: fields.pairs(), ...extra }, files?.batches);
}

// One question at a time; an answer to input that has changed since is never shown.
async function refresh() {
  answer.markStale();
  outdated = true;
  if (asking) return;
  asking = true;
  while (outdated) {
    outdated = false;
    const controls = fields.controls();
    const reply = await ask().catch((error) => console.error(error));
    showMessage("crashed", reply === undefined);
    if (reply === null) outdated = true;
    if (reply && !outdated) answer.show(reply, controls);
  }
  asking = false;
  files?.showProgress(null);
}

// Menus and buttons inside an answer set a field, or export a file.
async function useControl({ type, target }) {
  const { field, export: name } = target.dataset;
  if (field && target.matches(type === "click" ? "button" : "select")) {
    fields.set(field, target.value);
    edited();
  } else if (name) {
    const reply = await ask({ want: name }).catch(() => showMessage("crashed", true));
    const { download } = await import("./files.js");
    if (reply?.file) download(name, Uint8Array.from(atob(reply.file), (character) => character.charCodeAt(0)));
  }
}

function edited() {
  isExample = false;
  showMessage("newer-link", false);
  refresh();
  link.update();
}

function openLink() {
  const found = link.read();
  if (!found) return;
  if (found.newer) {
    showMessage("newer-link", true);
    answer.markStale();
    return;
  }
  fields.fill(found.pairs);
  edited();
  document.getElementById(found.heading)?.scrollIntoView();
}

root.querySelector("[data-retry]").addEventListener("click", () => engine.restart());
// Material's one-letter shortcuts would fire on radio buttons and leave the page.
root.addEventListener("keydown", (event) => event.stopPropagation());
addEventListener("hashchange", openLink);
for (const type of ["click", "change"]) root.querySelector("[data-details]").addEventListener(type, useControl);

const typedAlready = [...form.querySelectorAll("input, textarea")].some(
  (input) => input.value !== input.defaultValue || input.checked !== input.defaultChecked,
);
if (fileBox) {
  const { Files } = await import("./files.js");
  files = new Files(fileBox, {
    onChange: () => queueMicrotask(edited),
    onCancel: () => engine.restart(),
    onFailure: () => showMessage("failed", true),
  });
}
if (typedAlready) edited();
else openLink();
delete document.documentElement.dataset.restoring;

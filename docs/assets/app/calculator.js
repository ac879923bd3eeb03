// Wires a calculator page together: form to worker to answer, with the input kept in the address.
import { Answer } from "./answer.js";
import { Engine } from "./engine.js";
import { Fields } from "./fields.js";
import { Link } from "./link.js";

const root = document.querySelector("[data-tool]");
const form = root.querySelector("form");
const answer = new Answer(root);
const fields = new Fields(form, edited);
const link = new Link(root.dataset.linkVersion, () => (isExample ? null : fields.shortPairs()));
const engine = new Engine(showEngine);

let isExample = true;
let asking = false;
let outdated = false;

function showMessage(name, shown) {
  root.querySelector(`[data-message=${name}]`).hidden = !shown;
}

function showEngine(state, fraction) {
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
  return engine.ask({ tool, lang, today: today(), fields: fields.pairs(), ...extra });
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
    showMessage("crashed", !reply);
    if (reply && !outdated) answer.show(reply, controls);
  }
  asking = false;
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

const typedAlready = [...form.querySelectorAll("input")].some(
  (input) => input.value !== input.defaultValue || input.checked !== input.defaultChecked,
);
if (typedAlready) edited();
else openLink();
delete document.documentElement.dataset.restoring;

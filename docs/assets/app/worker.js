// Runs elo_core off the page's thread, one request at a time.
import { makeSnapshot, start, unpackReaders } from "./python.js";

let begin;
const begun = new Promise((resolve) => (begin = resolve));
if (self.name !== "waiting") begin();
const core = begun.then(self.name === "snapshot" ? makeSnapshot : start);
core.then(
  (python) => postMessage({ ready: true, restored: python?.restored }),
  (error) => postMessage({ failed: String(error) }),
);

const [REHEARSE_MS, PAUSE_MS] = [250, 5];
let readers;
let rehearsal;
let rehearsed = 0;

// The file readers' pack continues the zip that Python already imports from.
async function addReaders(pyodide) {
  const more = new Uint8Array(await unpackReaders());
  const library = pyodide.runPython("import sys; next(path for path in sys.path if path.endswith('.zip'))");
  pyodide.FS.writeFile(library, more, { flags: "a" });
  pyodide.runPython(`sys.path_importer_cache["${library}"].invalidate_caches()`);
}

async function readBatch({ pyodide, browser }, { id, name, entries }) {
  const size = entries.reduce((sum, { file }) => sum + file.size, 0);
  if (!browser.begin_batch(id, name, size, entries.length)) return;
  const contents = [];
  let done = 0;
  let reported = 0;
  for (const [at, { path, file }] of entries.entries()) {
    // Reading a few files ahead hides the wait for the disk.
    for (const ahead of entries.slice(contents.length, at + 32)) contents.push(ahead.file.arrayBuffer().catch(() => null));
    const buffer = await contents[at];
    contents[at] = null;
    const progress = (fraction) => {
      if (performance.now() - reported < 100) return;
      reported = performance.now();
      postMessage({ reading: (done + fraction * file.size) / size });
    };
    progress(0);
    const data = buffer && pyodide.toPy(new Uint8Array(buffer));
    const more = browser.add_file(id, path, data ?? undefined, progress);
    data?.destroy();
    if (!more) return;
    done += file.size;
  }
}

// The browser and Python both tune code only once it has run a while, and the first keystrokes would pay for that.
// So the last question is answered again in idle moments, for a little while in all.
function rehearse(ask) {
  clearTimeout(rehearsal);
  if (rehearsed > REHEARSE_MS) return;
  rehearsal = setTimeout(() => {
    const start = performance.now();
    ask();
    rehearsed += performance.now() - start;
    rehearse(ask);
  }, PAUSE_MS);
}

async function answer({ id, request, batches }) {
  const python = await core.catch(() => null);
  if (!python) return;
  try {
    if (request.batches) await (readers ??= addReaders(python.pyodide));
  } catch (error) {
    return postMessage({ failed: String(error) });
  }
  try {
    if (request.batches) python.browser.keep_batches(request.batches);
    for (const batch of batches) await readBatch(python, batch);
    if (batches.length) postMessage({ reading: 1 });
    const asked = JSON.stringify(request);
    postMessage({ id, reply: python.browser.handle(asked) });
    if (!request.batches && !request.want) rehearse(() => python.browser.handle(asked));
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
}

let queue = Promise.resolve();
onmessage = ({ data }) => (data === "start" ? begin() : (queue = queue.then(() => answer(data))));

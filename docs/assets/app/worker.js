// Runs elo_core in Pyodide, off the page's thread. The build defines BUILD above this line.
const pyodideURL = new URL(BUILD.pyodide, location.href).href;
const network = self.fetch.bind(self);

async function download(url) {
  const response = await network(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.body;
}

async function unpack(name) {
  const body = await download(`${name}.pack`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function compileWasm() {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      postMessage({ loading: received / BUILD.wasmSize });
      stream.enqueue(chunk);
    },
  });
  const body = (await download(`${pyodideURL}pyodide.asm.wasm`)).pipeThrough(counter);
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

async function start() {
  // Pyodide would fetch these one after another, and hangs if one fails. So they are fetched
  // here, all at once, and its own requests are answered with the results.
  const [wasm, library, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    compileWasm(),
    unpack("start"),
    import(`${pyodideURL}pyodide.js`),
    import(`${pyodideURL}pyodide.asm.js`),
  ]);
  self.fetch = async (url) => new Response(String(url).endsWith(".pack") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: wasm,
    instance: await WebAssembly.instantiate(wasm, imports),
  });
  const pyodide = await loadPyodide({
    indexURL: pyodideURL,
    stdLibURL: "start.pack",
    lockFileContents: BUILD.lock,
    createPyodideModule,
  });
  return { pyodide, browser: pyodide.pyimport("elo_core.browser") };
}

const core = start();
core.then(
  () => postMessage({ ready: true }),
  (error) => postMessage({ failed: String(error) }),
);

let readers;

// The file readers' pack continues the zip that Python already imports from.
async function addReaders(pyodide) {
  const more = new Uint8Array(await unpack("files"));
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

async function answer({ id, request, batches }) {
  const python = await core.catch(() => null);
  if (!python) return;
  try {
    if (request.batches) await (readers ??= addReaders(python.pyodide));
  } catch (error) {
    return postMessage({ failed: String(error) });
  }
  try {
    for (const batch of batches) await readBatch(python, batch);
    if (batches.length) postMessage({ reading: 1 });
    postMessage({ id, reply: python.browser.handle(JSON.stringify(request)) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
}

let queue = Promise.resolve();
onmessage = ({ data }) => (queue = queue.then(() => answer(data)));

// Starts Pyodide: from the snapshot if there is a good one, else afresh.
const pyodideURL = new URL(BUILD.pyodide, location.href).href;
const network = self.fetch.bind(self);

async function download(url) {
  const response = await network(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

async function unpack(name) {
  const { body } = await download(`${name}.pack`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function compileWasm() {
  let received = 0;
  let reported = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length / BUILD.wasmSize;
      if (received - reported > 0.05 || received > 0.999) postMessage({ loading: (reported = received) });
      stream.enqueue(chunk);
    },
  });
  const body = (await download(`${pyodideURL}pyodide.asm.wasm`)).body.pipeThrough(counter);
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

// Pyodide would fetch its parts one after another, and hangs if one fails. So they are fetched
// here, all at once, and its own requests are answered with the results.
async function fetchRuntime() {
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
  const settings = { indexURL: pyodideURL, stdLibURL: "start.pack", lockFileContents: BUILD.lock, createPyodideModule };
  return (more) => loadPyodide({ ...settings, ...more });
}

async function start() {
  const [load, snapshot] = await Promise.all([fetchRuntime(), readSnapshot().catch(() => null)]);
  const restored = snapshot && (await load({ _loadSnapshot: snapshot }).catch(() => null));
  const pyodide = restored ?? (await load());
  return { pyodide, browser: pyodide.pyimport("elo_core.browser"), restored: Boolean(restored) };
}

// Runs in a worker of its own, which never sees the user's input.
async function makeSnapshot() {
  const pyodide = await (await fetchRuntime())({ _makeSnapshot: true });
  pyodide.runPython("import exercise; exercise.use_calculators()");
  await writeSnapshot(pyodide.makeMemorySnapshot());
}

// Starts Pyodide: from the snapshot if there is a good one, else afresh. The build defines BUILD.
import { loadPyodide } from "pyodide";
import { readSnapshot, writeSnapshot } from "./snapshot.js";

const pyodideURL = new URL(BUILD.pyodide, location.href).href;
const network = self.fetch.bind(self);

async function download(url) {
  const response = await network(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

export async function unpack(name) {
  const { body } = await download(`${name}.pack`);
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

async function compileWasm() {
  const response = await download(`${pyodideURL}pyodide.asm.wasm`);
  // Counting bytes costs time, and the offline copy is too quick to need a progress bar.
  const isOnDevice = self.name === "offline" && response.headers.get("Content-Type") === "application/wasm";
  if (isOnDevice) return WebAssembly.compileStreaming(response);
  let received = 0;
  let reported = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length / BUILD.wasmSize;
      if (received - reported > 0.05 || received > 0.999) postMessage({ loading: (reported = received) });
      stream.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counter);
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}

// Pyodide would fetch its parts one after another, and hangs if one fails. So they are fetched
// here, all at once, and its own requests are answered with the results as they arrive.
function fetchRuntime() {
  const [script, wasm, library] = [import(`${pyodideURL}pyodide.asm.js`), compileWasm(), unpack("start")];
  const arrived = Promise.all([script, wasm, library]);
  self.fetch = async (url) => new Response(String(url).endsWith(".pack") ? await library : null);
  return async (options, filled) => {
    WebAssembly.instantiateStreaming = async (_, imports) => ({
      instance: new WebAssembly.Instance(await wasm, imports),
      module: await wasm,
    });
    const createPyodideModule = async (settings) => {
      const module = await (await script).default(settings);
      await filled;
      if (filled) module.API.rawRun = () => [0]; // its one import is in the snapshot; see warm_up.py
      return module;
    };
    const paths = { indexURL: pyodideURL, stdLibURL: "start.pack", lockFileContents: BUILD.lock };
    return (await Promise.all([loadPyodide({ ...paths, createPyodideModule, ...options }), arrived]))[0];
  };
}

// Linking wraps hundreds of functions, each in a tiny module of its own, of which few differ.
function reuseWrappers() {
  const compiled = {};
  WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (Module, [bytes]) => (compiled[bytes] ??= new Module(bytes)) });
}

export async function start() {
  reuseWrappers();
  Error.stackTraceLimit = 0; // start-up throws and catches by design, and the first trace parses its script again
  const load = fetchRuntime();
  const snapshot = await readSnapshot().catch(() => null);
  const restored = snapshot && (await load({ _loadSnapshot: snapshot.memory }, snapshot.filled).catch(() => null));
  const pyodide = restored ?? (await load());
  return { pyodide, browser: pyodide.pyimport("elo_core.browser"), restored: Boolean(restored) };
}

// Runs in a worker of its own, which never sees the user's input.
export async function makeSnapshot() {
  const pyodide = await fetchRuntime()({ _makeSnapshot: true });
  pyodide.runPython("import warm_up; warm_up.run()");
  await writeSnapshot(pyodide.makeMemorySnapshot());
}

// Starts Pyodide: from the snapshot if there is a good one, else afresh. The build defines BUILD.
import { loadPyodide } from "pyodide";
import { dropStackTraces, reuseWrappers, skipFirstImport, supplyParts } from "./patches.js";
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

// All the parts are fetched at once.
function fetchRuntime() {
  const [script, wasm, library] = [import(`${pyodideURL}pyodide.asm.js`), compileWasm(), unpack("start")];
  const arrived = Promise.all([script, wasm, library]);
  supplyParts({ wasm, library });
  return async (options, filled) => {
    const createPyodideModule = async (settings) => {
      const module = await (await script).default(settings);
      await filled;
      if (filled) skipFirstImport(module);
      return module;
    };
    const paths = { indexURL: pyodideURL, stdLibURL: "start.pack", lockFileContents: BUILD.lock };
    return (await Promise.all([loadPyodide({ ...paths, createPyodideModule, ...options }), arrived]))[0];
  };
}

export async function start() {
  reuseWrappers();
  dropStackTraces();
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

// Starts Pyodide: from the snapshot if there is a good one, else afresh. The build defines BUILD.
import { loadPyodide } from "pyodide";
import { decodeBrotli } from "./brotli.js";
import { dropStackTraces, reuseWrappers, skipFirstImport, supplyParts } from "./patches.js";
import { readDecoded, readSnapshot, writeDecoded, writeSnapshot } from "./snapshot.js";

const pyodideURL = new URL(BUILD.pyodide, location.href).href;
const PARTS = { wasm: `${pyodideURL}python.pack`, library: "start.pack" };
const network = self.fetch.bind(self);

async function download(url) {
  const response = await network(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

export async function unpackReaders() {
  const { body } = await download("files.pack");
  return new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

// As the last snapshot left it, or else decoded as it arrives.
async function unpack(url, counter = new TransformStream()) {
  const kept = await readDecoded(url).catch(() => null);
  if (kept) return kept;
  const decoder = decodeBrotli(download);
  const body = (await download(url)).body.pipeThrough(counter).pipeThrough(decoder);
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

function progressCounter() {
  let received = 0;
  let reported = 0;
  return new TransformStream({
    transform(chunk, stream) {
      received += chunk.length / BUILD.wasmSize;
      if (received - reported > 0.05 || received > 0.999) postMessage({ loading: (reported = received) });
      stream.enqueue(chunk);
    },
  });
}

// All the parts are fetched at once.
function fetchRuntime() {
  const [script, wasm, library] = [
    import(`${pyodideURL}pyodide.asm.js`),
    unpack(PARTS.wasm, progressCounter()).then((response) => WebAssembly.compileStreaming(response)),
    unpack(PARTS.library).then((response) => response.arrayBuffer()),
  ];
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
  for (const url of Object.values(PARTS)) await writeDecoded(url, await unpack(url));
}

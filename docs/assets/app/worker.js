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
  return pyodide.pyimport("elo_core.browser");
}

const core = start();
core.then(
  () => postMessage({ ready: true }),
  (error) => postMessage({ failed: String(error) }),
);

onmessage = async ({ data: { id, request } }) => {
  const browser = await core.catch(() => null);
  if (!browser) return;
  try {
    postMessage({ id, reply: browser.handle(JSON.stringify(request)) });
  } catch (error) {
    postMessage({ id, error: String(error) });
  }
};

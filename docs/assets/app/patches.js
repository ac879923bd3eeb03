// Every change that this site makes to how Pyodide starts, each with its reason. The ones that must be
// made from inside Python are in site_hooks/runtime/sitecustomize.py. All rely on the pinned version.

// Linking wraps hundreds of functions, each in a tiny module of its own, of which few differ.
export function reuseWrappers() {
  const compiled = {};
  WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (Module, [bytes]) => (compiled[bytes] ??= new Module(bytes)) });
}

// Start-up throws and catches by design, and the first stack trace parses its whole script again.
export function dropStackTraces() {
  Error.stackTraceLimit = 0;
}

// Linking goes through every export several times, and nine in ten are only for compiled packages.
function withUsedExports(module, imports) {
  const { exports } = new WebAssembly.Instance(module, imports);
  const used = [...BUILD.exports.split(" "), ...WebAssembly.Module.imports(module).map(({ name }) => name)];
  return { exports: Object.fromEntries(used.filter((name) => name in exports).map((name) => [name, exports[name]])) };
}

// Pyodide would fetch its parts one after another, and hangs if one fails. So its own requests are
// answered with what has been fetched for it, all at once.
export function supplyParts({ wasm, library }) {
  self.fetch = async (url) => new Response(String(url).endsWith(".pack") ? await library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    instance: withUsedExports(await wasm, imports),
    module: await wasm,
  });
}

// A restored start would run one import, whose result is in the snapshot already, and compile Python's compiler for it.
export function skipFirstImport(module) {
  module.API.rawRun = () => [0];
}

// Runs pack.py inside Pyodide. Arguments: Pyodide's folder, the output folder, then each package's folder.
import { basename, join } from "node:path";
import { pathToFileURL, fileURLToPath } from "node:url";

const [pyodideFolder, out, ...packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });

function mount(root, path) {
  pyodide.FS.mkdirTree(path);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, path);
}

mount(out, "/out");
mount(fileURLToPath(new URL(".", import.meta.url)), "/packer");
for (const folder of packages) mount(folder, `/packages/${basename(folder)}`);
try {
  pyodide.runPython("import sys; sys.path += ['/packages', '/packer']; import pack; pack.main()");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

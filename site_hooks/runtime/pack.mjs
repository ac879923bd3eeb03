// Runs pack.py inside Pyodide. Arguments: Pyodide's folder, the output folder, the core's late imports, then each package's folder.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL, fileURLToPath } from "node:url";

const [pyodideFolder, out, lateImports, ...packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
const mounts = { "/out": out, "/packer": fileURLToPath(new URL(".", import.meta.url)) };
const modules = packages.filter((path) => path.endsWith(".py"));
for (const folder of packages) if (!modules.includes(folder)) mounts[`/packages/${basename(folder)}`] = folder;

function fsInit(FS) {
  for (const [path, root] of Object.entries(mounts)) {
    FS.mkdirTree(path);
    FS.mount(FS.filesystems.NODEFS, { root }, path);
  }
  for (const path of modules) FS.writeFile(`/packages/${basename(path)}`, readFileSync(path));
}

try {
  // Without the columns that a traceback would point at, bytecode is a sixth smaller.
  const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", PYTHONPATH: "/packages:/packer" };
  (await loadPyodide({ env, fsInit })).pyimport("pack").main(lateImports);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

// Runs pytest on Pyodide's own Python. Arguments: Pyodide's folder, the folders to import from (as one path list), then pytest's.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, paths, ...options] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
const { ELO_CORPUS } = process.env;
const [project, ...others] = paths.split(":");
const mounts = { "/project": project, ...(ELO_CORPUS && { "/corpus": ELO_CORPUS }) };
others.forEach((folder, at) => (mounts[`/packages${at}`] = folder));

function fsInit(FS) {
  for (const [path, root] of Object.entries(mounts)) {
    FS.mkdirTree(path);
    FS.mount(FS.filesystems.NODEFS, { root }, path);
  }
}

const env = {
  PYTHONPATH: Object.keys(mounts).join(":"),
  PYTHONDONTWRITEBYTECODE: "1",
  PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1",
  HYPOTHESIS_NO_PLUGINS: "1",
  HYPOTHESIS_STORAGE_DIRECTORY: "/tmp/hypothesis",
  ...(ELO_CORPUS && { ELO_CORPUS: "/corpus" }),
};
const pyodide = await loadPyodide({ env, fsInit });
pyodide.FS.chdir("/project");
process.exit(pyodide.runPython(`import pytest; int(pytest.main(${JSON.stringify(options)}))`));

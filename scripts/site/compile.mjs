/** Runs compile.py on this folder, in the very Python that the site has. */

import { loadPyodide } from "./pyodide/pyodide.mjs";

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", ".");
try {
  pyodide.runPython(pyodide.FS.readFile("/work/compile.py", { encoding: "utf8" }));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

// Usage: node python.js SCRIPT FOLDER [CORE]. Runs a script inside Pyodide, as the games' worker
// starts it, with FOLDER at /job. Given our core zip, it starts three times as fast.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, folder, core] = process.argv.slice(2);
/** @param {string} name */
const read = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

const python = await loadPyodide({
  ...(core && { stdLibURL: core }),
  env: {
    OUTWIT_NO_EVENT_LOOP: "1",
    PYTHONHASHSEED: "0", // the same sources compile to the same bytes
    PYTHONNODEBUGRANGES: "1", // tracebacks keep their lines, but columns are not worth sending
  },
  async fsInit(files, { sitePackages }) {
    files.writeFile(`${sitePackages}/sitecustomize.py`, read("sitecustomize.py"));
  },
});
python.mountNodeFS("/job", folder);
try {
  python.runPython(read(script));
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}

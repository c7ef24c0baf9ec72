// Usage: node bytecode.js PACKAGE OUT. Runs bytecode.py inside Pyodide, because only
// Pyodide's own Python can write the bytecode that it reads.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, out] = process.argv.slice(2);
const python = await loadPyodide({
  env: {
    PYTHONHASHSEED: "0", // the same sources compile to the same bytes
    PYTHONNODEBUGRANGES: "1", // tracebacks keep their lines, but columns are not worth sending
    PYTHONDONTWRITEBYTECODE: "1",
  },
});
python.mountNodeFS("/source/outwit", source);
python.FS.writeFile(
  "/sitecustomize.py",
  readFileSync(new URL("sitecustomize.py", import.meta.url)),
);
python.mountNodeFS("/out", out);
try {
  python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}

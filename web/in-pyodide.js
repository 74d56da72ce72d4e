// Runs a Python file in the Pyodide that the site ships: node in-pyodide.js FILE FOLDER...
// The file is given the folders as arguments, and can read and write them.
import { readFileSync } from "node:fs";
import process from "node:process";
import { loadPyodide } from "pyodide";

const [file, ...folders] = process.argv.slice(2);
const pyodide = await loadPyodide();
const mounts = folders.map((folder, index) => {
  pyodide.mountNodeFS(`/mnt/${index}`, folder);
  return `/mnt/${index}`;
});
pyodide.pyimport("sys").argv.extend(mounts);
try {
  pyodide.runPython(readFileSync(file, "utf8"), { filename: file });
} catch (error) {
  process.stderr.write(error.message);
  process.exitCode = 1;
}

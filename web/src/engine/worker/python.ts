/** Fetching and starting Python, with the game in it. */

import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import type { Failure } from "../types";

/** Of the runtime, the standard library and the game, uncompressed. The build fills it in. */
declare const BYTES_TO_LOAD: number;

// The rest is starting Python.
const DOWNLOADS_SHARE = 0.9;
const GAME = "/minespeak.zip";

export class LoadError extends Error {
  constructor(
    readonly failure: Failure,
    cause: unknown,
  ) {
    super(String(cause));
  }
}

export function loadPython(progress: (fraction: number) => void): Promise<PyodideAPI> {
  return new Promise((resolve, reject) => {
    watchLoading(progress, reject);
    start().then(resolve, reject);
  });
}

function start(): Promise<PyodideAPI> {
  const folder = new URL(".", location.href).href;
  const game = fetch(`${folder}minespeak.bin`).then((response) => response.arrayBuffer());
  return loadPyodide({
    indexURL: folder,
    stdLibURL: `${folder}library.bin`,
    createPyodideModule,
    env: { PYTHONPATH: GAME },
    async fsInit(files: { writeFile(path: string, content: Uint8Array): void }) {
      files.writeFile(GAME, new Uint8Array(await game));
    },
  });
}

/** Pyodide tells of no progress, and waits for ever if its runtime does not arrive or compile. */
function watchLoading(progress: (fraction: number) => void, fail: (error: Error) => void): void {
  const failing = (failure: Failure) => (cause: unknown) => {
    fail(new LoadError(failure, cause));
    return new Promise<never>(() => undefined);
  };

  let arrived = 0;
  let percent = 0;
  const count = (bytes: number) => {
    arrived += bytes;
    const reached = Math.floor(100 * DOWNLOADS_SHARE * Math.min(1, arrived / BYTES_TO_LOAD));
    if (reached > percent) progress((percent = reached) / 100);
  };

  const plainFetch = fetch;
  self.fetch = (address) =>
    plainFetch(address)
      .then((response) => {
        if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
        // A copy is counted, since a browser keeps compiled code only for the response itself.
        measure(response.clone(), count).catch(failing("download"));
        return response;
      })
      .catch(failing("download"));

  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (response, imports) =>
    instantiateStreaming(response, imports).catch((error: unknown) =>
      failing(error instanceof WebAssembly.CompileError ? "old_browser" : "download")(error),
    );
}

async function measure(response: Response, count: (bytes: number) => void): Promise<void> {
  const reader = response.body?.getReader();
  for (let part; (part = await reader?.read())?.value;) count(part.value.length);
}

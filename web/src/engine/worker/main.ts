/** The worker. It takes requests in order, and answers an input only once its changes are stored. */

import type { PyodideAPI } from "pyodide";
import type { Answer, Download, Put, Report, Request } from "../messages";
import { Database, type Changes, type Trouble } from "./database";
import { LoadError, loadPython } from "./python";

/** minespeak/web/visit.py. What is not a plain string or number goes as JSON. */
interface Visit {
  is_open: boolean;
  file_limit: number;
  take_rows(rows: string): void;
  greet(request: string): void;
  handle(now: number, input: string): void;
  open_file(now: number, name: string, content: Uint8Array): void;
  changes(): string;
  answer(trouble?: Trouble): string;
  mention(word: string): void;
  recording(): string;
}

const database = new Database();

function report(message: Report): void {
  postMessage(message);
}

async function load(): Promise<Visit> {
  const python: PyodideAPI = await loadPython((fraction) => report({ type: "progress", fraction }));
  const visit = (python.pyimport("minespeak.web.visit") as { Visit(): Visit }).Visit();
  python.runPython("import gc; gc.freeze(); gc.enable()"); // packaging/web/compiled.py turned it off
  report({ type: "progress", fraction: 1 });
  return visit;
}

async function serve(visit: Visit, request: Request): Promise<void> {
  if (request.type === "mention") visit.mention(request.word);
  else if (request.type === "recording") {
    report({ type: "download", download: JSON.parse(visit.recording()) as Download });
  } else report({ type: "answer", answer: await answer(visit, request) });
}

async function answer(visit: Visit, put: Put): Promise<Answer | null> {
  if (put.type !== "greet" && !visit.is_open) return null;
  const content = put.type === "file" ? await read(put.file, visit.file_limit) : new Uint8Array();
  await database.change((rows) => {
    if (rows) visit.take_rows(JSON.stringify(rows));
    if (put.type === "greet") visit.greet(JSON.stringify(put));
    else if (put.type === "input") visit.handle(put.now, JSON.stringify(put.input));
    else visit.open_file(put.now, put.file.name, content);
    return JSON.parse(visit.changes()) as Changes;
  });
  return JSON.parse(visit.answer(database.trouble)) as Answer;
}

/** Enough of it to tell that it is over the limit. What cannot be read is refused as empty. */
async function read(file: File, limit: number): Promise<Uint8Array> {
  const start = file.slice(0, limit + 1);
  return new Uint8Array(await start.arrayBuffer().catch(() => new ArrayBuffer(0)));
}

function fail(error: unknown): void {
  const failure = error instanceof LoadError ? error.failure : "crash";
  report({
    type: "failed",
    failure,
    detail: error instanceof Error ? error.message : String(error),
  });
}

const loading = load();
let queue = loading.then(() => undefined, fail);
let crashed = false;

onmessage = ({ data: request }: MessageEvent<Request>) => {
  queue = queue
    .then(async () => {
      // After a crash the game may be half changed, so nothing more of it is stored.
      if (!crashed || request.type === "recording") await serve(await loading, request);
    })
    .catch((error: unknown) => {
      crashed = true;
      fail(error);
    });
};

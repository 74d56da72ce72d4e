/** The worker. It takes requests in order, and answers an input only once its changes are stored. */

import type { PyodideAPI } from "pyodide";
import type { Answer, Download, Put, Report, Request } from "../messages";
import { Database, type Changes, type Trouble } from "./database";
import { LoadError, loadPython } from "./python";

/** minespeak/web/visit.py. What is not a plain string or number goes as JSON. */
interface Visit {
  greet(request: string, rows: string): string;
  catch_up(now: number, rows: string): string;
  handle(now: number, input: string): string;
  open_file(now: number, name: string, content: Uint8Array): string;
  answer(trouble?: Trouble): string;
  mention(word: string): void;
  recording(): string;
  is_open: boolean;
  file_limit: number;
}

const database = new Database();

function report(message: Report): void {
  postMessage(message);
}

async function load(): Promise<Visit> {
  const python: PyodideAPI = await loadPython((fraction) => report({ type: "progress", fraction }));
  const visit = (python.pyimport("minespeak.web.visit") as { Visit(): Visit }).Visit();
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
  let changes = await play(visit, put);
  while (!(await database.write(JSON.parse(changes) as Changes))) {
    // This tab is out of date, so the input is dropped. One that is being left can stay so.
    if (put.type === "input" && put.input.kind === "focus" && !put.input.gained) return null;
    changes = visit.catch_up(put.now, JSON.stringify(await database.read()));
    database.claim();
  }
  const { downloads, ...turn } = JSON.parse(
    visit.answer(database.trouble ?? undefined),
  ) as Answer & {
    downloads: Download[];
  };
  for (const download of downloads) report({ type: "download", download });
  return turn;
}

/** The rows that it changed. */
async function play(visit: Visit, put: Put): Promise<string> {
  switch (put.type) {
    case "greet":
      return visit.greet(JSON.stringify(put), JSON.stringify(await database.read()));
    case "input":
      return visit.handle(put.now, JSON.stringify(put.input));
    case "file": {
      const content = await put.file.slice(0, visit.file_limit + 1).arrayBuffer();
      return visit.open_file(put.now, put.file.name, new Uint8Array(content));
    }
  }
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

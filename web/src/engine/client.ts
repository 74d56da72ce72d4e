/** The page's end of the worker in which the game runs. */

import { asset, manualAddress } from "./assets";
import type { Answer, Download, Put, Report, Request } from "./messages";
import { notePlayed, returningTo } from "./returning";
import { ownScript } from "./scripts";
import type { Engine, Failure, Input, Listener, View } from "./types";

const SLOW_MILLISECONDS = 200;
// A browser reads a download's content some time after the click.
const DOWNLOAD_MILLISECONDS = 60_000;

/** Begins to load at once. */
export function startEngine(listener: Listener): Engine {
  return new Client(listener);
}

class Client implements Engine {
  private worker?: Worker;
  private readonly unanswered: Put[] = [];
  private loaded = false;
  private failed = false;
  private slow?: number;

  constructor(private readonly listener: Listener) {
    const lacking = lack();
    if (lacking) {
      queueMicrotask(() => this.fail(lacking, navigator.userAgent));
      return;
    }
    void askToPersist();
    this.worker = new Worker(ownScript(asset("worker.js")), { type: "module" });
    this.worker.onmessage = (event: MessageEvent<Report>) => this.receive(event.data);
    this.worker.onerror = (event) => {
      // The event for a script that never arrived has no message.
      const detail = event instanceof ErrorEvent ? event.message : "";
      this.fail(this.loaded ? "crash" : detail ? "old_browser" : "download", detail);
    };
  }

  get pending(): number {
    return this.unanswered.length;
  }

  greet(view: View): void {
    const [address, returning, languages] = [location.href, returningTo(), navigator.languages];
    this.put({ type: "greet", now: now(), view, address, returning, languages });
  }

  send(input: Input): void {
    this.put({ type: "input", now: now(), input });
  }

  openFile(file: File): void {
    this.put({ type: "file", now: now(), file });
  }

  mention(word: string): void {
    this.post({ type: "mention", word });
  }

  saveRecording(): void {
    this.post({ type: "recording" });
  }

  private post(request: Request): void {
    this.worker?.postMessage(request);
  }

  private put(put: Put): void {
    if (this.failed) return;
    this.post(put);
    if (this.unanswered.push(put) === 1) this.watchForSlowness();
  }

  private watchForSlowness(): void {
    clearTimeout(this.slow);
    if (this.loaded && this.unanswered.length) {
      this.slow = setTimeout(() => this.listener.working(), SLOW_MILLISECONDS);
    }
  }

  private receive(report: Report): void {
    if (report.type === "download") download(report.download);
    else if (this.failed) return;
    else if (report.type === "failed") this.fail(report.failure, report.detail);
    else if (report.type === "progress") this.progress(report.fraction);
    else this.answer(report.answer);
  }

  private progress(fraction: number): void {
    this.loaded = fraction === 1;
    this.listener.progress(fraction);
    if (this.loaded) void keepForOffline();
  }

  private answer(answer: Answer | null): void {
    const put = this.unanswered.shift();
    this.watchForSlowness();
    if (!answer) return;
    const cause = put?.type === "input" ? put.input : null;
    if (cause) notePlayed(answer.slot);
    answer.downloads.forEach(download);
    this.listener.turn({ ...answer, cause, manual: answer.manual && manualAddress(answer.manual) });
  }

  private fail(failure: Failure, detail: string): void {
    if (this.failed) return;
    this.failed = true;
    this.unanswered.length = 0;
    clearTimeout(this.slow);
    this.listener.failed(failure, detail);
  }
}

function now(): number {
  return Math.round(performance.now());
}

function lack(): Failure | null {
  if (typeof WebAssembly !== "object") return "no_webassembly";
  return typeof Worker === "function" && "Tag" in WebAssembly ? null : "old_browser";
}

/** After loading, so that the service worker copies what the browser has just fetched. */
async function keepForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register(ownScript("service-worker.js"));
  } catch {
    // Plain http and some private windows have none. The game is the same, but needs the network.
  }
}

/**
 * Any browser may evict the storage of a page that has not asked. Firefox passes the question to the
 * player, so it must come on the first screen, where it cannot cut off the game's greeting.
 */
async function askToPersist(): Promise<void> {
  try {
    await navigator.storage.persist();
  } catch {
    // Plain http has no way to ask.
  }
}

function download({ name, text }: Download): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

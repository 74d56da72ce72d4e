/** The store's rows in IndexedDB. What they mean is Python's business. */

import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";

export type Rows = Record<string, string>;
/** Null deletes the row. */
export type Changes = Record<string, string | null>;

/** As minespeak/web/shelf.py names them. */
export type Trouble = "refused" | "full" | "newer";

interface Schema extends DBSchema {
  rows: { key: string; value: string };
  /** Every write leaves a new stamp, so a tab reads the rows only after another has written. */
  stamps: { key: "latest"; value: number };
}

interface Opened {
  transaction: IDBPTransaction<Schema, ["rows", "stamps"], "readwrite">;
  /** There is none in a database that is new, or has been cleared. */
  stamp?: number;
  /** If they are not what this tab last read or wrote. */
  rows?: Map<string, string>;
}

const NAME = "minespeak";
const VERSION = 2;
// Safari has been known to answer no request at all.
const PATIENCE_MILLISECONDS = 10_000;

export class Database {
  /** Why the latest changes are not stored. They are tried again with the next. */
  trouble?: Trouble;
  private connection?: IDBPDatabase<Schema>;
  private rows = new Map<string, string>();
  private readonly unwritten = new Set<string>();
  /** The one that was found, and the one that was written over it, which may not have landed. */
  private ownStamps: (number | undefined)[] = [];
  private waiting = false;

  /**
   * Runs `play` once, whatever fails, and stores what it returns. It runs inside the transaction,
   * so no other tab can write in between. It is given all the rows if it may not have seen them.
   */
  async change(play: (rows?: Rows) => Changes): Promise<void> {
    // Safari cuts the connections of a page in the background, so a second try has a new one.
    const opened = await this.attempt(() => this.open().catch(() => this.open()));
    if (opened?.rows) {
      this.rows = opened.rows;
      this.unwritten.clear(); // `play` merges them into these rows, and gives them again
    }
    this.note(play(opened?.rows && Object.fromEntries(opened.rows)));
    if (opened && (await this.attempt(this.commit.bind(this, opened)))) {
      this.unwritten.clear();
      this.trouble = undefined;
    }
  }

  private note(changes: Changes): void {
    for (const [key, text] of Object.entries(changes)) {
      if (text === null) this.rows.delete(key);
      else this.rows.set(key, text);
      this.unwritten.add(key);
    }
  }

  private async open(): Promise<Opened> {
    const connection = this.connection ?? (await connect());
    this.connection = undefined; // until it is seen to work
    const transaction = connection.transaction(["rows", "stamps"], "readwrite");
    transaction.done.catch(() => undefined); // a request, or `commit`, has the same error
    const stamp = await transaction.objectStore("stamps").get("latest");
    this.connection = connection;
    if (stamp === undefined || this.ownStamps.includes(stamp)) return { transaction, stamp };
    const store = transaction.objectStore("rows");
    const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return { transaction, stamp, rows: new Map(keys.map((key, at) => [key, texts[at] ?? ""])) };
  }

  private async commit({ transaction, stamp }: Opened): Promise<true> {
    const keys = [...(stamp === undefined ? this.rows.keys() : this.unwritten)];
    const next = Math.random();
    this.ownStamps = [stamp, next];
    if (!keys.length) return true;
    const store = transaction.objectStore("rows");
    const writes = keys.map((key) => {
      const text = this.rows.get(key);
      return text === undefined ? store.delete(key) : store.put(text, key);
    });
    const stamping = transaction.objectStore("stamps").put(next, "latest");
    transaction.commit(); // sooner than it would by itself
    await Promise.all([...writes, stamping, transaction.done]);
    return true;
  }

  /** Undefined if it failed, and then `trouble` says why. */
  private async attempt<T>(step: () => Promise<T>): Promise<T | undefined> {
    if (this.waiting) return undefined; // or every key would wait as long
    this.waiting = true;
    const settled = step().finally(() => (this.waiting = false));
    try {
      return await within(PATIENCE_MILLISECONDS + this.unwritten.size, settled);
    } catch (error) {
      const name = error instanceof DOMException ? error.name : "";
      this.trouble =
        name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "refused";
      return undefined;
    }
  }
}

async function connect(): Promise<IDBPDatabase<Schema>> {
  const connection = await openDB<Schema>(NAME, VERSION, {
    upgrade(created, oldVersion) {
      if (oldVersion) return; // the rows themselves are upgraded in Python
      created.createObjectStore("rows");
      created.createObjectStore("stamps");
    },
    blocking: () => connection.close(), // for a later release in another tab
  });
  return connection;
}

function within<T>(milliseconds: number, promise: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("no answer")), milliseconds);
    promise.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

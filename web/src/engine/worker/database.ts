/** The store's rows in IndexedDB. What they mean is Python's business. */

import { openDB, type DBSchema, type IDBPDatabase } from "idb";

/** A row's text by its key. Null deletes the row. */
export type Changes = Record<string, string | null>;

/** As minespeak/web/saving.py names them. */
export type Trouble = "refused" | "full" | "newer";

interface Schema extends DBSchema {
  rows: { key: string; value: string };
  /** Every write leaves a new stamp, so a tab can tell that another has written. */
  stamps: { key: "latest"; value: number };
}

const NAME = "minespeak";
const VERSION = 1;
// Safari has been known to answer no request at all.
const PATIENCE_MILLISECONDS = 10_000;

export class Database {
  /** Why the last read or write failed, if it did. */
  trouble: Trouble | null = null;
  private connection?: IDBPDatabase<Schema>;
  private rows = new Map<string, string>();
  private readonly unwritten = new Set<string>();
  private stamp?: number;
  private stuck = false;

  /** Every row. If they cannot be read, those that this tab has. */
  async read(): Promise<Record<string, string>> {
    if (!this.unwritten.size) await this.attempt((connection) => this.readAll(connection));
    return Object.fromEntries(this.rows);
  }

  /** False, with nothing written, if another tab has written since this one read. */
  async write(changes: Changes): Promise<boolean> {
    const hadTrouble = this.trouble;
    for (const [key, text] of Object.entries(changes)) {
      if (text === null) this.rows.delete(key);
      else this.rows.set(key, text);
      this.unwritten.add(key);
    }
    if ((await this.attempt((connection) => this.writeUnwritten(connection))) !== false)
      return true;
    // A game that could not be saved is in this tab alone, so it is not given up for the other's.
    this.trouble = hadTrouble;
    if (!hadTrouble) this.unwritten.clear();
    return hadTrouble !== null;
  }

  /** Has the next write leave a stamp even if no row changed, which stops the other tab's. */
  claim(): void {
    this.claiming = true;
  }

  private claiming = false;

  private async readAll(connection: IDBPDatabase<Schema>): Promise<void> {
    const transaction = connection.transaction(["rows", "stamps"]);
    const rows = transaction.objectStore("rows");
    const [keys, texts, stamp] = await Promise.all([
      rows.getAllKeys(),
      rows.getAll(),
      transaction.objectStore("stamps").get("latest"),
      transaction.done,
    ]);
    this.rows = new Map(keys.map((key, index) => [key, texts[index] ?? ""]));
    this.stamp = stamp;
  }

  private async writeUnwritten(connection: IDBPDatabase<Schema>): Promise<boolean> {
    const transaction = connection.transaction(["rows", "stamps"], "readwrite");
    const [rows, stamps] = [transaction.objectStore("rows"), transaction.objectStore("stamps")];
    const put = async () => {
      const found = await stamps.get("latest");
      if (found !== undefined && found !== this.stamp) return null;
      // With no stamp the database is new, or was cleared while the game was open.
      const keys = [...(found === undefined ? this.rows.keys() : this.unwritten)];
      if (!keys.length && !this.claiming) return { keys, stamp: found };
      const stamp = Math.random();
      await Promise.all([
        stamps.put(stamp, "latest"),
        ...keys.map((key) => {
          const text = this.rows.get(key);
          return text === undefined ? rows.delete(key) : rows.put(text, key);
        }),
      ]);
      return { keys, stamp };
    };
    const [written] = await Promise.all([put(), transaction.done]);
    if (!written) return false;
    this.stamp = written.stamp;
    this.claiming = false;
    this.unwritten.clear();
    return true;
  }

  /** Undefined if it failed, and then `trouble` says why. */
  private async attempt<T>(use: (connection: IDBPDatabase<Schema>) => Promise<T>) {
    if (this.stuck) return undefined;
    this.stuck = true;
    // Safari cuts the connections of a page in the background, so a second try has a new one.
    const tries = this.connected()
      .then(use)
      .catch(() => this.reconnected().then(use))
      .finally(() => (this.stuck = false));
    try {
      const result = await within(PATIENCE_MILLISECONDS, tries);
      this.trouble = null;
      return result;
    } catch (error) {
      const name = error instanceof DOMException ? error.name : "";
      this.trouble =
        name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "refused";
      return undefined;
    }
  }

  private async connected(): Promise<IDBPDatabase<Schema>> {
    return this.connection ?? this.reconnected();
  }

  private async reconnected(): Promise<IDBPDatabase<Schema>> {
    this.connection?.close();
    this.connection = undefined;
    const connection = await openDB<Schema>(NAME, VERSION, {
      upgrade(created) {
        created.createObjectStore("rows");
        created.createObjectStore("stamps");
      },
      blocking: () => connection.close(),
    });
    return (this.connection = connection);
  }
}

function within<T>(milliseconds: number, promise: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("no answer")), milliseconds);
    promise.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

/** All that the engine stores, in IndexedDB. The engine alone decides what the texts are. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Change, Engine, World } from "#engine";
import { unlessBlocked } from "./blocked.ts";
import { editsBetween, type LegacyTexts, withLogs } from "./legacy.ts";

/** The version of the stored format. */
const FORMAT = 2;
/** More than one more move takes. */
const SPARE_ROOM = 4096;

interface Schema extends DBSchema {
  texts: {
    key: string;
    value: { name: string; text: string; stamp: number };
    indexes: { stamp: number };
  };
  /** How many transactions have written, and which `erased` it all. A text has the stamp of its own. */
  stamps: { key: "last" | "erased"; value: number };
  /** Under `taken`, what released pages had stored when that was last taken in. */
  earlier: { key: "taken"; value: LegacyTexts };
}

const STORES = ["texts", "stamps", "earlier"] as const;
type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

export interface Stored<T> {
  value: T;
  hasWritten: boolean;
  /** Why the call's changes are lost, if they are. */
  failure?: string;
}

export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;
  /** The stamp that the engine's copy has come to, unless that copy cannot be trusted. */
  private seen: number | undefined;
  /** The stamp of the last erasure before this tab was opened. */
  private erasedAt: number | undefined;
  /** After a failure, how much room there has to be before the engine tries again. */
  private roomWanted = 0;
  /** What is in `localStorage`, until it has been taken in. */
  legacy: LegacyTexts | undefined;

  constructor(private readonly engine: Engine) {}

  /** Makes a `call` of the engine's in one transaction, so that no other tab comes between. */
  async transact<T>(world: World, call: () => T, knownTrouble?: string): Promise<Stored<T>> {
    const trouble = knownTrouble ?? (await this.foreseeTrouble());
    const { legacy } = this;
    const begun = await this.begin(legacy).catch(troubleOf);
    if (typeof begun === "string") {
      this.engine.observe(world, begun);
      return { value: call(), hasWritten: false };
    }
    const { transaction, taken } = begun;
    const edits = legacy ? editsBetween(taken, legacy) : [];
    this.engine.observe(world, trouble);
    if (edits.length > 0) {
      this.engine.takeIn(edits);
    }
    const value = call();
    const changes = this.engine.takeChanges();
    try {
      await this.commit(
        transaction,
        changes,
        legacy && edits.length > 0 ? withLogs(taken, legacy) : undefined,
      );
      this.legacy = this.legacy === legacy ? undefined : this.legacy;
      return { value, hasWritten: changes.length > 0 };
    } catch (error) {
      unlessBlocked(() => transaction.abort());
      this.seen = undefined;
      this.roomWanted = changes.reduce((sum, { text = "" }) => sum + text.length, SPARE_ROOM);
      return { value, hasWritten: false, failure: troubleOf(transaction.error ?? error) };
    }
  }

  async erase(): Promise<void> {
    // A storage that is full takes no write until it has been cleared, so that is tried twice.
    await this.stampErasure();
    const transaction = await this.transaction();
    await Promise.all([
      transaction.objectStore("texts").clear(),
      transaction.objectStore("earlier").clear(),
      transaction.done,
    ]);
    await this.stampErasure();
  }

  /** Shuts out every tab that is open, since it would store its games again. */
  private async stampErasure(): Promise<void> {
    try {
      const transaction = await this.transaction();
      const stamps = transaction.objectStore("stamps");
      const stamp = ((await stamps.get("last")) ?? 0) + 1;
      await Promise.all([stamps.put(stamp, "last"), stamps.put(stamp, "erased"), transaction.done]);
    } catch {
      // The other tabs are told by a message too.
    }
  }

  /** Opens a transaction, and gives the engine whatever other tabs have written. */
  private async begin(
    legacy?: LegacyTexts,
  ): Promise<{ transaction: Transaction; taken: LegacyTexts }> {
    const transaction = await this.transaction();
    const last = (await transaction.objectStore("stamps").get("last")) ?? 0;
    if (last !== this.seen) {
      const erasedAt = (await transaction.objectStore("stamps").get("erased")) ?? 0;
      this.erasedAt ??= erasedAt;
      if (erasedAt > this.erasedAt) {
        throw new Error("the storage has been erased");
      }
      const texts = transaction.objectStore("texts");
      const [written, names] = await Promise.all([
        texts.index("stamp").getAll(IDBKeyRange.lowerBound(this.seen ?? 0, true)),
        texts.getAllKeys(),
      ]);
      this.engine.refresh({ written, names });
      this.seen = last;
    }
    const taken = legacy && (await transaction.objectStore("earlier").get("taken"));
    return { transaction, taken: taken ?? {} };
  }

  private async commit(
    transaction: Transaction,
    changes: Change[],
    taken: LegacyTexts | undefined,
  ): Promise<void> {
    if (changes.length === 0 && !taken) {
      return;
    }
    const [stamp, texts] = [(this.seen ?? 0) + 1, transaction.objectStore("texts")];
    await Promise.all([
      ...changes.map(async ({ name, text }) =>
        text === undefined ? texts.delete(name) : texts.put({ name, text, stamp }),
      ),
      taken && transaction.objectStore("earlier").put(taken, "taken"),
      transaction.objectStore("stamps").put(stamp, "last"),
      transaction.done,
    ]);
    this.seen = stamp;
  }

  /** The engine must know beforehand that a write will fail, or it could drop a game unasked. */
  private async foreseeTrouble(): Promise<string | undefined> {
    if (this.roomWanted === 0) {
      return undefined;
    }
    try {
      const transaction = await this.transaction();
      const probe = { name: "probe", text: " ".repeat(this.roomWanted), stamp: 0 };
      await transaction.objectStore("texts").put(probe);
      await transaction.objectStore("texts").delete(probe.name);
      await transaction.done;
      this.roomWanted = 0;
      return undefined;
    } catch (error) {
      return troubleOf(error);
    }
  }

  private async transaction(): Promise<Transaction> {
    const drop = (): void => {
      [this.connection, this.seen] = [undefined, undefined];
    };
    this.connection ??= openDB<Schema>("tokimon", FORMAT, {
      upgrade(database) {
        database.createObjectStore("texts", { keyPath: "name" }).createIndex("stamp", "stamp");
        database.createObjectStore("stamps");
        database.createObjectStore("earlier");
      },
      // A later release wants to change the format.
      blocking(_, __, { target }) {
        (target as IDBDatabase).close();
        drop();
      },
      terminated: drop,
    });
    try {
      const transaction = (await this.connection).transaction(STORES, "readwrite");
      // Whoever writes hears of a failure. Whoever only reads has no need to.
      transaction.done.catch(() => {});
      return transaction;
    } catch (error) {
      drop();
      throw error;
    }
  }
}

function troubleOf(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return `this browser's storage is ${isFull ? "full" : "blocked"}`;
}

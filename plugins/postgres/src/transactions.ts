import { DreError } from "@dre/core/plugin";
import { snapshotEnded } from "@dre/wire";
import type { Backend } from "./backend.js";

/** A write locks what it changes until the transaction ends. The ids below 16384 are the catalog's own. */
const WRITTEN_RELATION = `
  select c.oid::regclass from pg_catalog.pg_locks l join pg_catalog.pg_class c on c.oid = l.relation
  where l.pid = pg_catalog.pg_backend_pid() and l.mode not in ('AccessShareLock', 'RowShareLock')
    and c.relpersistence <> 't' and c.oid >= 16384 limit 1`;

/**
 * The session's own transactions: the one that `isolation` holds, and an enclosure around a single statement.
 * A read-only session encloses every statement, since SQL can switch `default_transaction_read_only` off but cannot
 * make a running transaction writable.
 */
export class Transactions {
  private holdsSnapshot = false;
  private enclosure: "transaction" | "savepoint" | undefined;

  constructor(private readonly backend: Backend) {}

  async takeSnapshot(): Promise<void> {
    await this.backend.query("begin isolation level repeatable read");
    this.holdsSnapshot = true;
  }

  /** Lasts until `leave`. A failure inside it spares the transaction around it. */
  async enclose(access: "read only" | "read write"): Promise<void> {
    await this.leave();
    const isNested = this.backend.transaction !== "none";
    const readOnly = access === "read only" ? "; set local transaction_read_only = on" : "";
    await this.backend.query(isNested ? `savepoint dre${readOnly}` : `begin ${access}`);
    this.enclosure = isNested ? "savepoint" : "transaction";
  }

  /** Ends the last statement and its enclosure, if it has one. */
  async leave(undo = false): Promise<void> {
    await this.backend.settle();
    const { enclosure } = this;
    const { transaction } = this.backend;
    this.enclosure = undefined;
    if (transaction === "none" && this.holdsSnapshot) throw snapshotEnded();
    if (transaction === "none" || !enclosure) return;
    const keep = !undo && transaction === "open";
    if (enclosure === "transaction") await this.backend.query(keep ? "commit" : "rollback");
    else await this.backend.query(`${keep ? "" : "rollback to dre; "}release dre`);
  }

  /** Leaves a writable enclosure, undoing it if anything but temporary objects changed, as a function might do. */
  async leaveTemporaryWork(): Promise<void> {
    const [[written] = []] = await this.backend.query(WRITTEN_RELATION);
    await this.leave(Boolean(written));
    if (written) throw new DreError(`The statement writes to ${written}, and this session is read-only.`);
  }

  async commit(): Promise<void> {
    if (!this.holdsSnapshot) return;
    await this.leave();
    this.holdsSnapshot = false;
    const hasFailed = this.backend.transaction === "failed";
    await this.backend.query("commit");
    if (hasFailed) throw new DreError("A statement failed, so the transaction was rolled back.");
  }
}

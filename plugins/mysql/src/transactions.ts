import { DreError } from "@dre/core/plugin";
import { snapshotEnded } from "@dre/wire";
import type { Thread } from "./thread.js";

/** The server also counts the statements that stored functions run. */
const WRITE_COUNTS = "show session status where variable_name regexp '^Com_(insert|update|delete|replace)'";

/** The session's access mode, and the transaction that `isolation` holds. */
export class Transactions {
  private holdsSnapshot = false;

  constructor(
    private readonly thread: Thread,
    private readonly readOnly: boolean,
    private isolated: boolean,
  ) {}

  /** Comes before each statement, as SQL could have changed the access mode. */
  async enter(): Promise<void> {
    if (this.holdsSnapshot) return;
    if (this.readOnly) await this.thread.query("set session transaction read only");
    if (!this.isolated) return;
    await this.thread.query("start transaction with consistent snapshot");
    this.holdsSnapshot = true;
  }

  /** In place of `enter` before making a temporary table, which a read-only transaction refuses. */
  async enterWritable(): Promise<void> {
    if (!this.readOnly) return this.enter();
    await this.endSnapshot();
    await this.thread.query("set session transaction read write");
  }

  /** Runs `create temporary table` in a read-only session, and undoes it if a function in it writes. */
  async createTemporary(sql: string): Promise<void> {
    const { thread } = this;
    await this.enterWritable();
    const before = String(await thread.query(WRITE_COUNTS));
    await thread.query("start transaction");
    let isClean = false;
    try {
      await thread.query(sql);
      isClean = String(await thread.query(WRITE_COUNTS)) === before;
    } finally {
      await thread.query(isClean ? "commit" : "rollback");
    }
    if (!isClean) throw new DreError("The statement calls a function that writes, and this session is read-only.");
  }

  /** `commit` ends a transaction, and so does most DDL. */
  requireSnapshot(): void {
    if (this.holdsSnapshot && !this.thread.inTransaction) throw snapshotEnded();
  }

  async commit(): Promise<void> {
    this.isolated = false;
    await this.endSnapshot();
  }

  private async endSnapshot(): Promise<void> {
    if (this.holdsSnapshot) await this.thread.query("commit");
    this.holdsSnapshot = false;
  }
}

import { type Batch, DreError, socketError } from "@dre/core/plugin";
import { type Decoder, dialectChanged, Grid, type Link, type Route } from "@dre/wire";
import { fixedSettings } from "./dialect.js";
import { type Field, fieldsOf, type Notice, noticeOf, readReply, requests, scanRows } from "./messages.js";

const COPY_ROWS_PER_MESSAGE = 1000;
const ASIDE = "dre_aside";

export class ServerError extends DreError {
  readonly sqlState: string;

  constructor({ code, message, detail, hint }: Notice) {
    super(`${message}${detail === undefined ? "" : `: ${detail.replace(/\.$/, "")}`} (SQLSTATE ${code}).`, { hint });
    this.sqlState = code;
  }
}

/** The conversation with one server process. */
export class Backend {
  transaction: "none" | "open" | "failed" = "none";
  /** True from a request until the server is ready for the next. */
  isBusy = false;
  /** The server has been told that the request is complete, so it will end its reply with "ready". */
  private isSynced = false;
  private failure: Error | undefined;
  private fields: Field[] | undefined;
  private grid = new Grid(0);

  constructor(
    private readonly link: Link,
    private readonly route: Route,
  ) {}

  /** Runs the session's own statements, and gives their rows as text. */
  async query(sql: string): Promise<(string | null)[][]> {
    await this.begin(true, requests.query(sql));
    return this.textsUntil("Z");
  }

  /** Has the server parse one statement, and gives its columns if it has any. `start` must follow. */
  async describe(sql: string): Promise<Field[] | undefined> {
    await this.begin(false, requests.parse(sql), requests.describe, requests.flush);
    this.fields = undefined;
    await this.readUntil("Tn");
    return this.fields;
  }

  /** A query of the session's own between `describe` and `start`, which leaves the described statement in place. */
  async aside(sql: string, width: number): Promise<(string | null)[][]> {
    const { parse, bind, execute, close, flush } = requests;
    this.link.send(close(ASIDE), parse(sql, ASIDE), bind([], ASIDE), execute(Infinity), flush);
    this.grid = new Grid(width);
    return this.textsUntil("C");
  }

  /** Runs the described statement, asking for each column in binary or as text. */
  start(binary: readonly boolean[], limit: number): void {
    this.link.send(requests.bind(binary), requests.execute(limit), requests.sync);
    this.isSynced = true;
    if (this.grid.width !== binary.length) this.grid = new Grid(binary.length);
  }

  /** Undefined once the statement has ended, and succeeded. */
  async nextBatch(decoders: readonly Decoder[], wanted: number): Promise<Batch | undefined> {
    if (!this.isBusy || (await this.readUntil("Z")) === "Z") return undefined;
    await this.grid.read(this.link, scanRows);
    const count = Math.min(this.grid.count, wanted);
    const batch = count > 0 ? this.grid.decode(this.link, decoders, count) : undefined;
    // A reader that has its rows may not ask again, and a write has yet to commit.
    if (count === wanted) await this.finish();
    return batch;
  }

  /** Waits for the statement's end, and drops any rows. */
  async finish(): Promise<void> {
    while (this.isBusy && (await this.readUntil("Z")) !== "Z") await this.grid.read(this.link, scanRows);
  }

  /** Ends what an abandoned result left running. Cancelling it instead would fail the transaction, or undo a write. */
  async settle(): Promise<void> {
    await this.finish().catch((error: unknown) => {
      if (!(error instanceof ServerError)) throw error;
    });
  }

  async copyIn(sql: string, lines: readonly string[]): Promise<void> {
    await this.begin(true, requests.query(sql));
    await this.readUntil("G");
    for (let first = 0; first < lines.length; first += COPY_ROWS_PER_MESSAGE) {
      this.link.send(requests.copyData(lines.slice(first, first + COPY_ROWS_PER_MESSAGE).join("")));
    }
    this.link.send(requests.copyDone);
    await this.finish();
  }

  private async begin(isSynced: boolean, ...messages: readonly Buffer[]): Promise<void> {
    await this.settle();
    this.link.send(...messages);
    this.isBusy = true;
    this.isSynced = isSynced;
  }

  private async textsUntil(type: string): Promise<(string | null)[][]> {
    const rows = [];
    while ((await this.readUntil(type)) !== type) {
      await this.grid.read(this.link, scanRows);
      rows.push(...this.grid.texts(this.link));
    }
    return rows;
  }

  /** Reads up to a message of one of these types, or up to a row. An error is thrown once the server is ready again. */
  private async readUntil(types: string): Promise<string | undefined> {
    for (let reply = await readReply(this.link); reply; reply = await readReply(this.link)) {
      const { type, body } = reply;
      if (type === "G" && !types.includes(type)) {
        this.link.send(requests.copyFail("a report has no data for COPY FROM STDIN"), requests.sync);
      }
      this.heed(type, body);
      if (types.includes(type)) return type;
    }
    return undefined;
  }

  private heed(type: string, body: Buffer): void {
    if (type === "T") {
      this.fields = fieldsOf(body);
      this.grid = new Grid(this.fields.length);
    } else if (type === "E") this.noteError(noticeOf(body));
    else if (type === "N") {
      const { severity, message } = noticeOf(body);
      this.route.host.log(severity === "WARNING" ? "warn" : "debug", `PostgreSQL says: ${message}`);
    } else if (type === "S") {
      const [name = "", value] = body.toString().split("\0");
      if (name in fixedSettings && value !== fixedSettings[name]) this.abandonSession(dialectChanged(name));
    } else if (type === "Z") {
      const { failure } = this;
      const status = body.toString();
      this.transaction = status === "I" ? "none" : status === "T" ? "open" : "failed";
      this.isBusy = false;
      this.failure = undefined;
      if (failure) throw failure;
    }
  }

  private noteError(notice: Notice): void {
    if (notice.severity === "FATAL" || notice.severity === "PANIC") {
      this.abandonSession(socketError("ECONNRESET", notice.message));
    }
    this.failure ??= new ServerError(notice);
    if (!this.isSynced) this.link.send(requests.sync);
    this.isSynced = true;
  }

  private abandonSession(reason: Error): never {
    this.isBusy = false;
    this.link.fail(reason);
    throw reason;
  }
}

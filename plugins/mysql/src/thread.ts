import { type Batch, DreError, socketError } from "@dre/core/plugin";
import { type Decoder, Grid, type Link } from "@dre/wire";
import { commands, ERROR, type Field, fieldOf, lengthAt, OK, readPacket, statusOf } from "./packets.js";
import { rowScanner } from "./rows.js";
import { widthOf } from "./types.js";

const [IN_TRANSACTION, MORE_RESULTS] = [0x01, 0x08];
const CANNOT_PREPARE = 1295;
/** Shutting down, killed, or idle for too long: the server hangs up after these. */
const FATAL = [1053, 1927, 4031];

export class ServerError extends DreError {
  constructor(
    readonly errno: number,
    message: string,
  ) {
    super(`${message.replace(/\.$/, "")} (error ${errno}).`);
  }
}

interface Result {
  readonly fields: readonly Field[];
  /** False for a statement that the server cannot prepare, whose values all arrive as text. */
  readonly isBinary: boolean;
}

/** The conversation with one server thread. */
export class Thread {
  /** True from a command until the end of its reply. */
  isBusy = false;
  inTransaction = false;
  private rows: { readonly grid: Grid; readonly scan: ReturnType<typeof rowScanner> } | undefined;
  private isBinary = false;
  private prepared: number | undefined;

  constructor(private readonly link: Link) {}

  /** Runs a statement of the session's own, and gives its rows as text. */
  async query(sql: string): Promise<(string | null)[][]> {
    await this.send(commands.query(sql), false);
    await this.readResult();
    const texts = [];
    for (let grid = await this.readRows(); grid; grid = await this.readRows()) texts.push(...grid.texts(this.link));
    return texts;
  }

  /** Has the server parse a statement and resolve its names. False when it cannot prepare this kind. */
  async prepare(sql: string): Promise<boolean> {
    await this.send(commands.prepare(sql), true);
    let reply: Buffer;
    try {
      reply = await this.read();
    } catch (error) {
      if (error instanceof ServerError && error.errno === CANNOT_PREPARE) return false;
      throw error;
    }
    this.prepared = reply.readUInt32LE(1);
    const [columns, parameters] = [reply.readUInt16LE(5), reply.readUInt16LE(7)];
    for (const count of [parameters, columns]) if (count > 0) await this.readFields(count);
    this.isBusy = false;
    if (parameters > 0) throw new DreError("The statement has a `?` placeholder, which nothing fills.");
    return true;
  }

  /** Runs a statement. It is prepared where it can be, since only binary rows carry floats exactly. */
  async start(sql: string): Promise<Result | undefined> {
    const isBinary = await this.prepare(sql);
    this.link.send(isBinary ? commands.execute(this.prepared!) : commands.query(sql));
    this.isBusy = true;
    this.isBinary = isBinary;
    const fields = await this.readResult();
    return fields && { fields, isBinary };
  }

  /** Undefined once the statement has ended, and succeeded. */
  async nextBatch(decoders: readonly Decoder[], wanted: number): Promise<Batch | undefined> {
    const grid = await this.readRows();
    if (grid) return grid.decode(this.link, decoders, Math.min(grid.count, wanted));
    if (!this.isBusy || !(await this.readResult())) return undefined;
    throw new DreError("The statement gives several result sets, and a query can have only one.");
  }

  /** Waits for the statement's end, and drops any rows. */
  async finish(): Promise<void> {
    while (this.isBusy) await (this.rows ? this.readRows() : this.readResult());
  }

  private async send(command: Buffer, isBinary: boolean): Promise<void> {
    // The failure of a result that was abandoned is not this command's.
    await this.finish().catch((error: unknown) => {
      if (!(error instanceof ServerError)) throw error;
    });
    if (this.prepared !== undefined) this.link.send(commands.close(this.prepared));
    this.prepared = undefined;
    this.link.send(command);
    this.isBusy = true;
    this.isBinary = isBinary;
  }

  /** Reads up to the rows of the next result set. Undefined when the reply ends without one. */
  private async readResult(): Promise<Field[] | undefined> {
    while (this.isBusy) {
      const packet = await this.read();
      if (packet[0] === OK) {
        this.noteStatus(packet);
        continue;
      }
      const fields = await this.readFields(lengthAt(packet, 0));
      const scan = rowScanner(this.isBinary ? Uint8Array.from(fields, widthOf) : undefined);
      this.rows = { grid: new Grid(fields.length), scan };
      return fields;
    }
    return undefined;
  }

  private async readFields(count: number): Promise<Field[]> {
    const fields = [];
    while (fields.length < count) fields.push(fieldOf(await this.read()));
    await this.read();
    return fields;
  }

  /** Undefined at the end of the result set. */
  private async readRows(): Promise<Grid | undefined> {
    if (!this.rows) return undefined;
    if (await this.rows.grid.read(this.link, this.rows.scan)) return this.rows.grid;
    this.rows = undefined;
    this.noteStatus(await this.read());
    return undefined;
  }

  private noteStatus(packet: Buffer): void {
    const status = statusOf(packet);
    this.isBusy = (status & MORE_RESULTS) !== 0;
    this.inTransaction = (status & IN_TRANSACTION) !== 0;
  }

  private async read(): Promise<Buffer> {
    const packet = await readPacket(this.link);
    if (packet[0] !== ERROR) return packet;
    this.isBusy = false;
    // The message follows the number, a mark and the SQL state.
    const [errno, message] = [packet.readUInt16LE(1), packet.toString("utf8", 9)];
    throw FATAL.includes(errno) ? socketError("ECONNRESET", message) : new ServerError(errno, message);
  }
}

import assert from "node:assert/strict";
import service from "@databricks/sql/thrift/TCLIService.js";
import * as arrow from "apache-arrow";
import thrift from "thrift";
import { type ArrowType, batchBytes, schemaBytes } from "./arrow-pages.js";
import {
  type Answer,
  type CommonTypes,
  daysOf,
  MockWarehouse,
  type Reply,
  type Request,
  type Step,
  secondsOf,
} from "./warehouse.js";

/** The members of Thrift's requests that matter here. */
interface Call {
  sessionHandle: { sessionId: { guid: Buffer } };
  operationHandle: { operationId: { guid: Buffer } };
  statement: string;
  orientation: number;
  canReadArrowResult: boolean;
  useArrowNativeTypes: { timestampAsArrow: boolean; decimalAsArrow: boolean; complexTypesAsArrow: boolean };
}

interface Operation {
  readonly id: string;
  readonly sql: string;
  readonly answer: Answer<ArrowType>;
  waits: number;
  nextPage: number;
}

type Processor = new (handlers: object) => { process(input: thrift.TProtocol, output: thrift.TProtocol): void };

const HTTP_PATH = "/sql/1.0/warehouses/1234abcd";
const [RUNNING, FINISHED, FAILED] = [1, 2, 5];
const [ARROW_BASED_SET, URL_BASED_SET] = [0, 3];
const [FETCH_NEXT, FETCH_FIRST] = [0, 4];
const [ERROR_STATUS, INVALID_HANDLE_STATUS] = [3, 4];
const LINKS_PER_FETCH = 3;
const status = { statusCode: 0 };
const steps: Record<string, Step> = {
  OpenSession: "connect",
  ExecuteStatement: "statement",
  GetOperationStatus: "status",
};

const identifier = (id: string) => ({ guid: Buffer.from(id), secret: Buffer.from("secret") });

export class MockDatabricks extends MockWarehouse<ArrowType> {
  /** True to send rows as links to files, as the service does for a large result. */
  usesLinks = false;
  readonly opened: object[] = [];
  readonly operations = new Map<string, Operation>();
  private readonly results = new Map<string, Answer<ArrowType>>();

  protected readonly commonTypes: CommonTypes<ArrowType> = {
    integer: [new arrow.Int64(), BigInt],
    decimal: [new arrow.Decimal(2, 12, 128), (text) => BigInt(text.replace(".", ""))],
    float: [new arrow.Float64(), Number],
    text: [new arrow.Utf8()],
    boolean: [new arrow.Bool(), (text) => text === "true"],
    date: [new arrow.DateDay(), (text) => BigInt(daysOf(text))],
    timestamp: [new arrow.TimestampMicrosecond(), (text) => BigInt(secondsOf(text)) * 1_000_000n],
  };

  get entry() {
    return { host: this.url, http_path: HTTP_PATH, token: this.secret };
  }

  protected async handle({ method, url, headers, body }: Request): Promise<Reply> {
    if (method === "GET") return this.file(url, headers);
    assert.deepEqual([url.pathname, headers["content-type"]], [HTTP_PATH, "application/x-thrift"]);
    if (headers.authorization !== `Bearer ${this.secret}`)
      return { status: 401, headers: { "x-thriftserver-error-message": "Invalid access token." }, body: {} };
    return new Promise((resolve, reject) => {
      let step: Step | undefined;
      const handlers = Object.entries(this.handlers).map(([name, handle]) => [
        name,
        (call: Call) => {
          step = name === "FetchResults" && !this.usesLinks ? "page" : steps[name];
          return Promise.resolve(call).then(handle).catch(reject);
        },
      ]);
      const processor = new (service as unknown as { Processor: Processor }).Processor(
        Object.fromEntries(handlers) as object,
      );
      const output = new thrift.TBufferedTransport(undefined, (reply) =>
        resolve({ step, body: reply!, headers: { "content-type": "application/x-thrift" } }),
      );
      thrift.TBufferedTransport.receiver(
        (input) => processor.process(new thrift.TBinaryProtocol(input), new thrift.TBinaryProtocol(output)),
        0,
      )(body);
    });
  }

  private readonly handlers: Record<string, (call: Call) => object> = {
    OpenSession: (call) => {
      const id = `session${this.opened.push(call)}`;
      this.sessions.add(id);
      return { status, serverProtocolVersion: 0xa508, sessionHandle: { sessionId: identifier(id) } };
    },
    CloseSession: ({ sessionHandle }) => {
      this.sessions.delete(sessionHandle.sessionId.guid.toString());
      return { status };
    },
    ExecuteStatement: (call) => this.execute(call),
    GetOperationStatus: this.onOperation((operation) => this.status(operation)),
    GetResultSetMetadata: this.onOperation((operation) => this.metadata(operation)),
    FetchResults: this.onOperation((operation, { orientation }) => {
      assert.equal(orientation, operation.nextPage === 0 ? FETCH_FIRST : FETCH_NEXT);
      return this.fetch(operation);
    }),
    CancelOperation: this.onOperation(({ sql }) => {
      this.cancelled.push(sql);
      return { status };
    }),
    CloseOperation: this.onOperation(({ id }) => {
      this.operations.delete(id);
      return { status };
    }),
  };

  private onOperation(handle: (operation: Operation, call: Call) => object): (call: Call) => object {
    return (call) => {
      const operation = this.operations.get(call.operationHandle.operationId.guid.toString());
      return operation ? handle(operation, call) : { status: { statusCode: INVALID_HANDLE_STATUS } };
    };
  }

  private execute({ sessionHandle, statement: sql, canReadArrowResult, useArrowNativeTypes: native }: Call): object {
    assert.ok(canReadArrowResult && native.timestampAsArrow && native.decimalAsArrow && native.complexTypesAsArrow);
    if (!this.sessions.has(sessionHandle.sessionId.guid.toString()))
      return { status: { statusCode: INVALID_HANDLE_STATUS, errorMessage: "Invalid SessionHandle" } };
    const answer = sql.startsWith("explain ") ? this.explain(sql.slice("explain ".length)) : this.run(sql);
    const operation = { id: `operation${this.results.size}`, sql, answer, waits: answer.waits ?? 0, nextPage: 0 };
    this.operations.set(operation.id, operation);
    this.results.set(operation.id, answer);
    const isReady = operation.waits === 0 && !answer.error;
    const directResults = {
      operationStatus: this.status(operation),
      ...(isReady && { resultSetMetadata: this.metadata(operation), resultSet: this.fetch(operation) }),
    };
    const isOver = isReady && operation.nextPage >= (answer.pages?.length ?? 0) && this.operations.delete(operation.id);
    const operationHandle = { operationId: identifier(operation.id), operationType: 0, hasResultSet: true };
    return {
      status,
      operationHandle,
      directResults: { ...directResults, ...(isOver && { closeOperation: { status } }) },
    };
  }

  private explain(sql: string): Answer<ArrowType> {
    const { error } = this.plan(sql);
    return this.table(
      { plan: "text" },
      error ? [["Error occurred during query planning: "], [error]] : [["== Physical Plan ==\nRange"]],
    );
  }

  private status(operation: Operation): object {
    const { error } = operation.answer;
    if (operation.waits-- > 0) return { status, operationState: RUNNING };
    return error
      ? { status, operationState: FAILED, displayMessage: error, errorMessage: `${error}\n\tat org.apache.spark` }
      : { status, operationState: FINISHED };
  }

  private metadata({ answer: { columns = [] } }: Operation): object {
    const schema = {
      columns: columns.map(({ name }, index) => ({ columnName: name, position: index + 1, typeDesc: { types: [] } })),
    };
    return {
      status,
      schema,
      arrowSchema: schemaBytes(columns),
      resultFormat: this.usesLinks ? URL_BASED_SET : ARROW_BASED_SET,
    };
  }

  private fetch(operation: Operation): object {
    const { id, answer, nextPage: first } = operation;
    const { pages = [] } = answer;
    if (first === answer.failsAtPage && !this.usesLinks)
      return { status: { statusCode: ERROR_STATUS, errorMessage: "The executor was lost." } };
    const served = pages.slice(first, first + (this.usesLinks ? LINKS_PER_FETCH : 1));
    operation.nextPage += served.length;
    const link = {
      expiryTime: Date.now() + 900_000,
      startRowOffset: 0,
      bytesNum: 0,
      httpHeaders: { "x-signed": "yes" },
    };
    const rows = this.usesLinks
      ? {
          resultLinks: served.map(({ length }, index) => ({
            ...link,
            fileLink: `${this.url}/files/${id}/${first + index}`,
            rowCount: length,
          })),
        }
      : { arrowBatches: served.map(({ length }) => ({ batch: this.batch(answer, first), rowCount: length })) };
    return {
      status,
      hasMoreRows: operation.nextPage < pages.length,
      results: { startRowOffset: 0, rows: [], ...rows },
    };
  }

  private file({ pathname }: URL, headers: Request["headers"]): Reply {
    assert.deepEqual([headers["x-signed"], headers.authorization], ["yes", undefined]);
    const [, , id = "", index] = pathname.split("/");
    const answer = this.results.get(id)!;
    if (Number(index) === answer.failsAtPage) return { step: "page", status: 403, body: {} };
    return { step: "page", body: Buffer.concat([schemaBytes(answer.columns!), this.batch(answer, Number(index))]) };
  }

  private batch(answer: Answer<ArrowType>, index: number): Buffer {
    return this.pageBytes(answer, index, (page) => batchBytes(answer.columns!, page));
  }
}

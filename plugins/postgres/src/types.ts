import { type DataType, types } from "@dre/core/plugin";
import { booleans, type Decoder, decimals, json, verbatim } from "@dre/wire";
import { type ArrayType, arrays } from "./arrays.js";
import type { Backend } from "./backend.js";
import { bigEndian, dates, timestamps } from "./binary.js";
import type { Field } from "./messages.js";

/** `binary` asks the server for the column's binary form, in place of its text. */
type FieldDecoder = Decoder & { readonly binary?: boolean };

const inBinary = (decoder: Decoder): FieldDecoder => ({ ...decoder, binary: true });
const scalar = (type: DataType) => (field: Field) => inBinary(bigEndian({ name: field.name, type }));
const text = ({ name }: Field) => verbatim({ name, type: types.text });
const document = ({ name }: Field) => json(name);

function numeric({ name, modifier }: Field): Decoder {
  // The scale is 11 bits with a sign. Without a declared precision the modifier is -1, and so is the precision.
  return decimals(name, (modifier - 4) >> 16, ((modifier - 4) << 21) >> 21);
}

/** By the type's id in `pg_type`. A domain arrives as the type beneath it. */
const builtIn: Readonly<Record<number, (field: Field) => FieldDecoder>> = {
  16: ({ name }) => inBinary(booleans(name)),
  17: ({ name }) => inBinary(verbatim({ name, type: types.binary })),
  19: text,
  20: scalar(types.int64),
  21: scalar({ kind: "integer", bits: 16, signed: true }),
  23: scalar(types.int32),
  25: text,
  114: document,
  700: scalar({ kind: "float", bits: 32 }),
  701: scalar(types.float64),
  1042: text,
  1043: text,
  1082: ({ name }) => inBinary(dates(name)),
  1083: scalar(types.time),
  1114: ({ name }) => inBinary(timestamps({ name, type: types.timestamp })),
  1184: ({ name }) => inBinary(timestamps({ name, type: types.timestampUtc })),
  1700: numeric,
  2950: text,
  3802: document,
};

/** Picks each column's decoder. Any other type is an array, which becomes JSON, or is read as its text. */
export class Types {
  private readonly arrayTypes = new Map<number, ArrayType | undefined>();

  constructor(private readonly backend: Backend) {}

  async decodersFor(fields: readonly Field[]): Promise<FieldDecoder[]> {
    const unknown = fields.map(({ typeId }) => typeId).filter((id) => !(id in builtIn || this.arrayTypes.has(id)));
    if (unknown.length > 0) await this.findArrays(unknown);
    return fields.map((field) => {
      const array = this.arrayTypes.get(field.typeId);
      if (array) return arrays(field.name, array);
      return (builtIn[field.typeId] ?? text)(field);
    });
  }

  private async findArrays(ids: readonly number[]): Promise<void> {
    const sql = `
      select a.oid, e.typoutput, e.typdelim from pg_catalog.pg_type a join pg_catalog.pg_type e on e.typarray = a.oid
      where a.oid in (${ids.join(", ")})`;
    const rows = await this.backend.aside(sql, 3);
    for (const id of ids) this.arrayTypes.set(id, undefined);
    for (const [id, output, delimiter] of rows)
      this.arrayTypes.set(Number(id), { output: output!, delimiter: delimiter! });
  }
}

import {
  compileStrftime,
  type DataType,
  SECONDS_PER_DAY,
  type Speller,
  TickReader,
  type Vector,
  viewOf,
  zoneOffset,
} from "@dre/core/plugin";

/** No strftime code gives more bytes than this for each character that it takes in a pattern. */
export const MAX_BYTES_PER_PATTERN_CHARACTER = 20;

/** Spells a date, time or timestamp column under a strftime pattern. */
export function dateSpeller(pattern: string, type: DataType, vector: Vector): Speller {
  const format = formatterFor(pattern, type, vector);
  return (row, out, at) => {
    const text = format(row);
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code >= 0x80) return at + new TextEncoder().encodeInto(text, out.subarray(at)).written;
      out[at + i] = code;
    }
    return at + text.length;
  };
}

function formatterFor(pattern: string, type: DataType, vector: Vector): (row: number) => string {
  const strftime = compileStrftime(pattern);
  if (type.kind !== "time" && type.kind !== "timestamp") {
    const days = viewOf(vector, Int32Array);
    return (row) => strftime(days[row]! * SECONDS_PER_DAY);
  }
  const ticks = new TickReader(vector, type.unit);
  const zone = (type.kind === "timestamp" && type.zone) || "UTC";
  const offsetAt = zoneOffset(zone);
  return (row) => {
    ticks.read(row);
    const offset = offsetAt(ticks.seconds);
    return strftime(ticks.seconds + offset, ticks.nanos, offset, zone);
  };
}

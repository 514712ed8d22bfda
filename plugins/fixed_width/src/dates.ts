import {
  compileStrftimeWriter,
  type DataType,
  SECONDS_PER_DAY,
  type Speller,
  TickReader,
  type Vector,
  viewOf,
  zoneOffset,
} from "@dre/core/plugin";

/** Spells a date, time or timestamp column under a strftime pattern. */
export function dateSpeller(pattern: string, type: DataType, vector: Vector): Speller {
  const write = compileStrftimeWriter(pattern);
  if (type.kind !== "time" && type.kind !== "timestamp") {
    const days = viewOf(vector, Int32Array);
    return (row, out, at) => write(out, at, days[row]! * SECONDS_PER_DAY);
  }
  const ticks = new TickReader(vector, type.unit);
  const zone = (type.kind === "timestamp" && type.zone) || "UTC";
  const offsetAt = zoneOffset(zone);
  return (row, out, at) => {
    ticks.read(row);
    const offset = offsetAt(ticks.seconds);
    return write(out, at, ticks.seconds + offset, ticks.nanos, offset, zone);
  };
}

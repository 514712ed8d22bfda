// Dates and times in binary rows. The server leaves out the parts at the end that are zero.
import { type Column, daysFromCivil, isRealDate, SECONDS_PER_DAY, types } from "@dre/core/plugin";
import { type Cells, type Decoder, fixed, setInt64, unfit } from "@dre/wire";

const AS_TEXT = "Cast the column to char to keep it";

function daysAt(view: DataView, start: number, end: number, name: string): number {
  const year = end > start ? view.getUint16(start, true) : 0;
  const month = end > start ? view.getUint8(start + 2) : 0;
  const day = end > start ? view.getUint8(start + 3) : 0;
  // Every month has 28 days, and the full check is slow.
  if (month === 0 || day === 0 || (day > 28 && !isRealDate(year, month, day))) {
    throw unfit(name, "a date that does not exist, such as 0000-00-00", `${AS_TEXT}, or replace it with \`nullif\`.`);
  }
  return daysFromCivil(year, month, day);
}

/** Hours, minutes, seconds and microseconds. */
function microsAt(view: DataView, at: number, end: number): number {
  if (at >= end) return 0;
  const seconds = view.getUint8(at) * 3600 + view.getUint8(at + 1) * 60 + view.getUint8(at + 2);
  return seconds * 1e6 + (at + 3 < end ? view.getUint32(at + 3, true) : 0);
}

export function dates(name: string): Decoder {
  const decode = ({ view, starts, ends, count }: Cells) => {
    const days = new Int32Array(count);
    for (let row = 0; row < count; row++)
      if (starts[row] !== 0) days[row] = daysAt(view, starts[row]!, ends[row]!, name);
    return fixed(days);
  };
  return { column: { name, type: types.date }, decode };
}

export function timestamps(column: Column): Decoder {
  const decode = ({ view, starts, ends, count }: Cells) => {
    const words = new Int32Array(count * 2);
    for (let row = 0; row < count; row++) {
      const start = starts[row]!;
      if (start === 0) continue;
      const seconds = daysAt(view, start, ends[row]!, column.name) * SECONDS_PER_DAY;
      const micros = microsAt(view, start + 4, ends[row]!);
      const ticks = seconds * 1e6 + micros;
      if (Number.isSafeInteger(ticks)) setInt64(words, row * 2, ticks);
      else new BigInt64Array(words.buffer)[row] = BigInt(seconds) * 1_000_000n + BigInt(micros);
    }
    return fixed(words);
  };
  return { column, decode };
}

export function times(name: string): Decoder {
  const decode = ({ view, starts, ends, count }: Cells) => {
    const words = new Int32Array(count * 2);
    for (let row = 0; row < count; row++) {
      const start = starts[row]!;
      if (start === ends[row]) continue;
      // A sign and a count of days come first, as the type also serves for durations.
      if (view.getUint8(start) !== 0 || view.getUint32(start + 1, true) !== 0) {
        throw unfit(name, "a time that is not a time of day", `${AS_TEXT}, or use \`time_to_sec\`.`);
      }
      setInt64(words, row * 2, microsAt(view, start + 5, ends[row]!));
    }
    return fixed(words);
  };
  return { column: { name, type: types.time }, decode };
}

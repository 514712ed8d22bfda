import { SECONDS_PER_DAY } from "./calendar.js";

/** Seconds east of UTC at an instant given in seconds since 1970. */
export type ZoneOffset = (epochSeconds: number) => number;

const MAX_CACHED_DAYS = 100_000;
/** Intl stops at about the year 275,000; zone rules are constant long before that. */
const MAX_INTL_SECONDS = 8e12;
const offsetsByZone = new Map<string, ZoneOffset>([["UTC", () => 0]]);

/** Reads `+05:30`, `-0800`, `+01` or `+00:19:32`. Anything else is 0. */
export function parseOffset(text: string): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] = /([+-])(\d\d):?(\d\d)?:?(\d\d)?$/.exec(text) ?? [];
  const total = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  return sign === "-" ? -total : total;
}

/** The offsets of an IANA zone or of a fixed offset such as `+05:30`. Throws a RangeError for an unknown name. */
export function zoneOffset(zone: string): ZoneOffset {
  let offsetAt = offsetsByZone.get(zone);
  if (!offsetAt) {
    const fixed = /^[+-]\d/.test(zone) ? parseOffset(zone) : undefined;
    offsetAt = fixed === undefined ? namedZoneOffset(zone) : () => fixed;
    offsetsByZone.set(zone, offsetAt);
  }
  return offsetAt;
}

function namedZoneOffset(timeZone: string): ZoneOffset {
  const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset", second: "numeric" });
  const exact: ZoneOffset = (seconds) =>
    parseOffset(format.format(Math.max(-MAX_INTL_SECONDS, Math.min(MAX_INTL_SECONDS, seconds)) * 1000));
  const atMidnight = new Map<number, number>();
  const onDay = (day: number): number => {
    let offset = atMidnight.get(day);
    if (offset === undefined) {
      if (atMidnight.size >= MAX_CACHED_DAYS) atMidnight.clear();
      offset = exact(day * SECONDS_PER_DAY);
      atMidnight.set(day, offset);
    }
    return offset;
  };
  // Intl costs microseconds a call, so it is asked per instant only on the days when clocks change.
  return (seconds) => {
    const day = Math.floor(seconds / SECONDS_PER_DAY);
    const offset = onDay(day);
    return offset === onDay(day + 1) ? offset : exact(seconds);
  };
}

/** The instant of a wall time. A repeated time takes the earlier instant, a skipped one the end of the gap. */
export function instantOfWallTime(wallSeconds: number, offsetAt: ZoneOffset): number {
  const before = offsetAt(wallSeconds - SECONDS_PER_DAY);
  const after = offsetAt(wallSeconds + SECONDS_PER_DAY);
  if (offsetAt(wallSeconds - before) === before) return wallSeconds - before;
  if (offsetAt(wallSeconds - after) === after) return wallSeconds - after;
  let early = wallSeconds - after;
  let late = wallSeconds - before;
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2);
    if (offsetAt(middle) === before) early = middle;
    else late = middle;
  }
  return late;
}

import { zoneOffset } from "../data/zones.js";

export const TIMEZONE_RULE = "must be an IANA timezone name such as Europe/Oslo, not an offset or an abbreviation";

export function isTimezone(name: string): boolean {
  if (!/^(UTC|[A-Za-z]+\/[\w+/-]+)$/.test(name)) return false;
  try {
    zoneOffset(name);
    return true;
  } catch {
    return false;
  }
}

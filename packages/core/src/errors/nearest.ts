import { distance } from "fastest-levenshtein";

const MAX_LISTED = 12;

/** The candidate that `name` is a plausible typo of. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  const wanted = name.toLowerCase();
  const letters = (text: string) => Array.from(text).sort().join("");
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(name.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - name.length) >= bestDistance) continue;
    const lower = candidate.toLowerCase();
    const edits = distance(wanted, lower);
    // Two swapped letters are one slip of the fingers.
    const slips = edits === 2 && letters(wanted) === letters(lower) ? 1 : edits;
    if (slips < bestDistance) [best, bestDistance] = [candidate, slips];
  }
  return best;
}

export function listed(names: Iterable<string>, limit = MAX_LISTED): string {
  const all = [...names];
  const rest = all.length > limit ? ` and ${all.length - limit} more` : "";
  return all.length === 0 ? "none" : all.slice(0, limit).join(", ") + rest;
}

/** A hint for an unknown name: the nearest valid one, and what there is. */
export function suggestion(name: string, candidates: Iterable<string>, label = "Known", limit = MAX_LISTED): string {
  const all = [...candidates];
  const near = nearest(name, all);
  return `${near === undefined ? "" : `Did you mean \`${near}\`? `}${label}: ${listed(all, limit)}.`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

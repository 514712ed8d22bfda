import { DreError, fromFirstWord } from "@dre/core/plugin";

export function createsTemporary(sql: string): boolean {
  const code = fromFirstWord(sql).replace(/--.*|\/\*[^]*?(?:\*\/|$)/g, " ");
  return /^create\s+(or\s+replace\s+)?(local\s+)?temp(orary)?\s+(table|view)\b/i.test(code);
}

export function snapshotEnded(): DreError {
  return new DreError("The statement ended the transaction that `isolation: repeatable_read` holds.", {
    hint: "Take the statement out, or run this report on a connection without `isolation`.",
  });
}

export function dialectChanged(setting: string): DreError {
  return new DreError(`The statement changed \`${setting}\`, which DRE relies on to read and write text exactly.`, {
    hint: "Take that change out of the SQL.",
  });
}

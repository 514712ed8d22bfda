// Stricter than nodemailer's parser, which mends what it is given: a wrong guess here sends a report to a stranger.
import * as z from "zod";

export interface Mailbox {
  readonly name: string;
  readonly address: string;
}

const addressPattern =
  /^[\p{L}\p{N}!#$%&'*+/=?^_`{|}~-]+(\.[\p{L}\p{N}!#$%&'*+/=?^_`{|}~-]+)*@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)*$/u;
const namedPattern = /^(?:"(?<quoted>(?:[^"\\]|\\.)*)"\s*|(?<bare>[^"<>@]*))<(?<address>[^<>]*)>$/;

export function parseMailbox(text: string): Mailbox | undefined {
  const { quoted, bare = "", address = text } = namedPattern.exec(text)?.groups ?? {};
  if (/\p{Cc}/u.test(text) || !addressPattern.test(address.trim())) return undefined;
  return { name: quoted?.replace(/\\(.)/g, "$1") ?? bare.trim(), address: address.trim() };
}

/** Splits at commas, and at the semicolons that Outlook copies, outside quotes. */
function splitList(text: string): string[] {
  const entries = text.match(/(?:"(?:[^"\\]|\\.)*"|[^,;])+/gs) ?? [];
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

/** `naming` says how an error refers to an invalid entry. */
function addressSchemas(naming: (entry: string) => string) {
  const parseAll = (entries: readonly string[], context: z.RefinementCtx): Mailbox[] =>
    entries.flatMap((entry) => {
      const mailbox = parseMailbox(entry);
      if (!mailbox) context.addIssue(`has ${naming(entry)}: write ops@example.org or Ops <ops@example.org>`);
      return mailbox ?? [];
    });
  return {
    one: () => z.string().transform((text, context) => parseAll([text.trim()], context)[0] ?? z.NEVER),
    /** One address, several in a string, or a list. With `blank: "refuse"`, only an empty list may stand for nobody. */
    list: (blank: "allow" | "refuse" = "allow") =>
      z.union([z.string(), z.array(z.string())]).transform((value, context) => {
        const texts = [value].flat();
        const entries = texts.flatMap(splitList);
        if (blank === "refuse" && texts.length > 0 && entries.length === 0)
          context.addIssue("is blank: it must name at least one address");
        return parseAll(entries, context);
      }),
  };
}

/** An error never quotes a profile's value, which may be a secret in the wrong field. */
export const addressField = addressSchemas(() => "an invalid address");
export const addressOption = addressSchemas((entry) => `the invalid address ${JSON.stringify(entry)}`);

// What a delivery becomes. Everything that can be wrong with it is found here, before any connection.
import { domainToASCII } from "node:url";
import { type Delivery, DreError, parseMessage, plainLine, plainMarkup, spellLines } from "@dre/core/plugin";
import type { MailComposerAttachment, MailComposerOptions } from "nodemailer/lib/mail-composer";
import { type Mailbox, parseMailbox } from "./addresses.js";
import { messageHtml } from "./html.js";
import type { EmailFields, EmailOptions } from "./settings.js";

const MEGABYTE = 1024 * 1024;

export interface Mail {
  readonly from: string;
  /** Who gets it. Blind copies appear here alone. */
  readonly recipients: readonly string[];
  readonly content: MailComposerOptions & { readonly messageId: string };
}

const oneLine = (text: string) => text.replace(/\s*[\p{Cc}\u2028\u2029]+\s*/gu, " ").trim();
const invalidOption = (message: string, hint: string) =>
  new DreError(message, { code: "invalid-destination-option", kind: "config", hint });

function addressees(fields: EmailFields, options: EmailOptions): Record<"to" | "cc" | "bcc", Mailbox[]> {
  const { to = fields.to ?? [], cc = fields.cc ?? [], bcc = fields.bcc ?? [] } = options;
  return { to, cc, bcc };
}

/** Each address once, however many lists name it. */
export function recipientsOf(fields: EmailFields, options: EmailOptions): string[] {
  const addresses = Object.values(addressees(fields, options)).flatMap((list) => list.map(({ address }) => address));
  if (addresses.length === 0)
    throw invalidOption("The email has no recipients.", "Set `to` on the destination entry or in the profile.");
  return [...new Map(addresses.map((address) => [address.toLowerCase(), address])).values()];
}

export function composeMail(fields: EmailFields, delivery: Delivery<EmailOptions>): Mail {
  const { id, options, message, onlyRecipients, redirectTo } = delivery;
  const { from = fields.from, reply_to: replyTo = fields.reply_to } = options;
  const everyone = recipientsOf(fields, options);
  const lists = addressees(fields, options);
  const attachments = attachmentsOf(fields, delivery);
  const names = attachments.map(({ filename }) => filename).join(", ");
  const subject = oneLine(options.subject || (message?.title ?? `Report: ${names}`));
  const common = { from, replyTo, attachments, messageId: `<${id}@${domainToASCII(from.address.split("@")[1]!)}>` };

  if (redirectTo !== undefined) {
    const tester = parseMailbox(redirectTo.trim());
    if (!tester)
      throw invalidOption(`A test cannot be sent to "${redirectTo}".`, "Give one address, such as you@example.org.");
    const body = bodyOf(delivery, names, testNotice(lists));
    return {
      from: from.address,
      recipients: [tester.address],
      content: { ...common, ...body, to: tester, subject: `[Test] ${subject}` },
    };
  }
  const wanted = onlyRecipients && new Set(onlyRecipients.map((address) => address.toLowerCase()));
  const recipients = everyone.filter((address) => wanted?.has(address.toLowerCase()) ?? true);
  return {
    from: from.address,
    recipients,
    content: { ...common, ...bodyOf(delivery, names), to: lists.to, cc: lists.cc, subject },
  };
}

function testNotice(lists: Record<string, Mailbox[]>): string {
  const named = Object.entries(lists).filter(([, list]) => list.length > 0);
  const text = named.map(([key, list]) => `${key}: ${list.map(({ address }) => address).join(", ")}`).join("; ");
  return `This is a test send. The real email goes ${text.startsWith("to:") ? "" : "to "}${text}`;
}

function bodyOf({ message, options }: Delivery<EmailOptions>, names: string, notice?: string) {
  if (!message) return { text: [notice, options.body ?? `Attached: ${names}`].filter(Boolean).join("\n\n") };
  const lines = [
    ...(notice ? [plainLine(notice, "italic"), { bullet: false, spans: [] }] : []),
    ...parseMessage(message.text),
  ];
  return { text: `${spellLines(lines, plainMarkup)}\n`, html: messageHtml(message.title, lines) };
}

function attachmentsOf(
  { max_attachment_mb }: EmailFields,
  { files, options }: Delivery<EmailOptions>,
): MailComposerAttachment[] {
  if (options.attachment_name && files.length !== 1) {
    throw invalidOption(
      `\`attachment_name\` names one file, and this email has ${files.length}.`,
      "Remove it, or set `zip`.",
    );
  }
  const megabytes = files.reduce((sum, { size }) => sum + size, 0) / MEGABYTE;
  if (megabytes > max_attachment_mb) {
    throw new DreError(
      `The attachments weigh ${Math.ceil(megabytes * 10) / 10} MB, over the limit of ${max_attachment_mb} MB.`,
      {
        kind: "delivery",
        hint: "Set `zip`, raise `max_attachment_mb`, or put the file in an object store with `link_expires` and send the link.",
      },
    );
  }
  return files.map(({ path, name, mediaType }) => ({
    path,
    filename: oneLine(options.attachment_name ?? name),
    contentType: mediaType,
    contentDisposition: "attachment",
    // Any other encoding lets servers change line ends.
    contentTransferEncoding: "base64",
  }));
}

import type { Dialect } from "@dre/core/plugin";

export const dialect: Dialect = {
  identifierQuote: '"',
  strings: ["escape", "dollar", "tagged"],
  comments: ["nested"],
  typeName: ({ kind }) => (kind === "text" ? "text" : undefined),
};

/** The dialect and the decoders hold only under these. Sent at start-up, they outrank a role's or a database's own. */
export const fixedSettings: Readonly<Record<string, string>> = {
  client_encoding: "UTF8",
  standard_conforming_strings: "on",
};

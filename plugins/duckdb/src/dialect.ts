import type { Dialect } from "@dre/core/plugin";

export const dialect: Dialect = { identifierQuote: '"', strings: ["escape", "dollar", "tagged"], comments: ["nested"] };

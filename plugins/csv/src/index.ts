import { defineFormat, definePlugin } from "@dre/core/plugin";
import { options } from "./options.js";
import { write } from "./write.js";

export const csv = defineFormat({ name: "csv", extension: "csv", mediaType: "text/csv", options, write });
export const delimited = defineFormat({ ...csv, name: "delimited", extension: "txt", mediaType: "text/plain" });

export default definePlugin({ formats: [csv, delimited] });

import { definePlugin } from "../plugin/define.js";
import { local } from "./local.js";
import { message } from "./message.js";

export const builtIns = definePlugin({ formats: [message], destinations: [local] });

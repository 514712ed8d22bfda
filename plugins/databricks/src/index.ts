import { definePlugin } from "@dre/core/plugin";
import { databricksDestination } from "./destination/index.js";
import { databricksSource } from "./source/index.js";

export default definePlugin({ sources: [databricksSource], destinations: [databricksDestination] });

import { definePlugin } from "@dre/core/plugin";
import { databricksDestination } from "./destination/index.js";

export default definePlugin({ destinations: [databricksDestination] });

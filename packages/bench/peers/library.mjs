// Runs a project through the library, with options given as JSON.
import { run } from "../../core/dist/index.js";

const { status } = await run(JSON.parse(process.argv[2]));
process.exitCode = Number(status !== "success");

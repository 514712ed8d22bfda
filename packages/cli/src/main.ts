import packageJson from "../package.json" with { type: "json" };

const args = process.argv.slice(2);

// Scripts ask for the version often, and it needs none of the rest.
if (args.length === 1 && args[0] === "--version") process.stdout.write(`dre ${packageJson.version}\n`);
else await (await import("./launch.js")).loadProgram(args).main(args, packageJson.version);

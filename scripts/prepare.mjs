// npm runs this when it installs DRE from a git URL. pnpm runs it too, on every install, when it is not wanted.
if (!process.env.DRE_BUILDING && !process.env.npm_config_user_agent?.startsWith("pnpm")) {
  await import("./build.mjs");
  (await import("./pack.mjs")).packAll();
}

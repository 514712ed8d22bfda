import { pnpm } from "./workspace.mjs";

pnpm("install", "--frozen-lockfile", "--prod=false", "--loglevel=error");
pnpm("exec", "turbo", "run", "build", "--output-logs=errors-only");

// Browser sign-ins, kept in ~/.dre/oauth_sessions.json for their owner's eyes only.
import { randomUUID } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { type AccessToken, type Host, jsonObject } from "@dre/core/plugin";
import * as z from "zod";
import { inHome } from "./context.js";

const VERSION = 1;
const savedFile = z.object({ version: z.literal(VERSION), sessions: z.record(z.string(), z.unknown()) });
const savedToken = z.object({ value: z.string(), expiresAt: z.number(), refreshToken: z.string().optional() });

const pathOf = (host: Host) => inHome(host, ".dre", "oauth_sessions.json");

/** Content that cannot be understood counts as "not signed in". */
async function readSessions(host: Host): Promise<Record<string, unknown>> {
  const text = await readFile(pathOf(host), "utf8").catch(() => "");
  return savedFile.safeParse(jsonObject(text)).data?.sessions ?? {};
}

export async function loadSession(host: Host, key: string): Promise<AccessToken | undefined> {
  return savedToken.safeParse((await readSessions(host))[key]).data;
}

export async function saveSession(host: Host, key: string, token: AccessToken): Promise<void> {
  const path = pathOf(host);
  const draft = `${path}.${randomUUID()}`;
  const sessions = { ...(await readSessions(host)), [key]: token };
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(draft, `${JSON.stringify({ version: VERSION, sessions }, null, 2)}\n`, { mode: 0o600 });
  await rename(draft, path);
}

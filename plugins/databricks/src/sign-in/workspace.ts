import { isLoopback } from "@dre/core/plugin";

/** The origin of a host as people paste it. Undefined when it is malformed, or plain HTTP to another machine. */
export function workspaceUrl(host: string): string | undefined {
  const text = host.includes("://") ? host.trim() : `https://${host.trim()}`;
  if (!URL.canParse(text)) return undefined;
  const { protocol, hostname, origin } = new URL(text);
  return protocol === "https:" || (protocol === "http:" && isLoopback(hostname)) ? origin : undefined;
}

/** True when `host` is set, and is not this workspace. */
export function isOtherWorkspace(host: string | undefined, workspace: string): boolean {
  return Boolean(host) && workspaceUrl(host!) !== workspace;
}

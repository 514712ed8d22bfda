import { posix } from "node:path";
import { mockHttp } from "@dre/testkit";
import { expect } from "vitest";

export const VOLUME = "/Volumes/main/finance/out";

const refusal = (status: number, error_code: string) => ({ status, json: { error_code, message: "No." } });

/** The Files API for one volume, and the workspace API for /Shared. Neither makes a folder unasked. */
export async function mockFiles() {
  const files = new Map<string, Buffer>();
  const folders = new Set([VOLUME, "/Shared"]);

  function makeFolders(path: string) {
    if (files.has(path)) return refusal(400, "RESOURCE_ALREADY_EXISTS");
    if (!path.startsWith(`${VOLUME}/`) && !path.startsWith("/Shared")) return refusal(404, "NOT_FOUND");
    folders.add(path);
    return { json: {} };
  }
  function store(path: string, bytes: Buffer, overwrite: boolean, clash: object, success: object) {
    if (!folders.has(posix.dirname(path))) return refusal(404, "NOT_FOUND");
    if (files.has(path) && !overwrite) return clash;
    files.set(path, bytes);
    return success;
  }

  const server = await mockHttp(({ method, url, headers, body }) => {
    if (headers.authorization !== "Bearer right") return refusal(401, "UNAUTHENTICATED");
    const [, call, rest = ""] = /^\/api\/2\.0\/(\w+\/\w+)(.*)$/.exec(url.pathname)!;
    const path = url.searchParams.get("path") ?? decodeURIComponent(rest);
    switch (`${method} ${call}`) {
      case "PUT fs/directories":
        return makeFolders(path);
      case "PUT fs/files":
        return store(path, body, url.searchParams.get("overwrite") !== "false", refusal(409, "ALREADY_EXISTS"), {
          status: 204,
        });
      case "POST workspace/mkdirs":
        return makeFolders(JSON.parse(String(body)).path);
      case "POST workspace/import": {
        const { path, format, content, overwrite = false } = JSON.parse(String(body));
        expect(format).toBe("RAW");
        return store(path, Buffer.from(content, "base64"), overwrite, refusal(400, "RESOURCE_ALREADY_EXISTS"), {
          json: {},
        });
      }
      default:
        expect(["GET fs/files", "GET workspace/export"]).toContain(`${method} ${call}`);
        return { body: files.get(path) };
    }
  });
  const under = (root: string) =>
    Object.fromEntries([...files].map(([path, bytes]) => [posix.relative(root, path), bytes]));
  return { ...server, under };
}

import { createHash, randomUUID } from "node:crypto";
import { type MockReply, type MockRequest, mockHttp } from "@dre/testkit";
import { expect } from "vitest";

const refusal = (code: number, message: string): MockReply => ({ status: code, json: { error: { code, message } } });

/** The resumable uploads and object metadata of Cloud Storage's JSON API, for one bucket, `reports`. */
export async function mockGcs({ token = "", clashAtEnd = true } = {}) {
  const objects = new Map<string, { bytes: Buffer; resource: Record<string, unknown> }>();
  const sessions = new Map<string, { name: string; ifAbsent: boolean; length: number; resource }>();

  function start({ url, headers, body }: MockRequest): MockReply {
    expect(url.searchParams.get("uploadType")).toBe("resumable");
    const [id, name] = [randomUUID(), url.searchParams.get("name")!];
    const ifAbsent = url.searchParams.get("ifGenerationMatch") === "0";
    if (ifAbsent && objects.has(name) && !clashAtEnd)
      return refusal(412, "At least one of the pre-conditions you specified did not hold.");
    const resource = { ...JSON.parse(String(body)), contentType: headers["x-upload-content-type"] };
    sessions.set(id, { name, ifAbsent, resource, length: Number(headers["x-upload-content-length"] ?? 0) });
    return { headers: { location: `${url.port ? "http" : "https"}://${url.host}${url.pathname}?upload_id=${id}` } };
  }

  function finish({ url, headers, body }: MockRequest): MockReply {
    const { name, ifAbsent, length, resource } = sessions.get(url.searchParams.get("upload_id")!)!;
    expect(headers["content-range"]).toMatch(new RegExp(`^bytes 0-\\*/(${length}|\\*)$`));
    expect(body.length).toBe(length);
    expect(createHash("md5").update(body).digest("base64")).toBe(resource.md5Hash);
    if (ifAbsent && objects.has(name))
      return refusal(412, "At least one of the pre-conditions you specified did not hold.");
    objects.set(name, { bytes: body, resource: { ...resource, name, size: String(length) } });
    return { json: objects.get(name)!.resource };
  }

  const server = await mockHttp((request) => {
    const { method, url, headers } = request;
    const [, bucket, name] = /\/b\/([^/]+)\/o(?:\/(.+))?$/.exec(url.pathname)!;
    if (headers.authorization !== (token ? `Bearer ${token}` : undefined)) return refusal(401, "Invalid Credentials");
    if (bucket !== "reports") return refusal(404, "The specified bucket does not exist.");
    if (method !== "GET") return method === "POST" ? start(request) : finish(request);
    const object = objects.get(decodeURIComponent(name!));
    return object ? { json: object.resource } : refusal(404, "No such object.");
  });
  const files = () => Object.fromEntries([...objects].map(([name, { bytes }]) => [name, bytes]));
  return { ...server, objects, files };
}

import { mockHttp } from "@dre/testkit";
import { expect } from "vitest";

export const PATH = "/v1/spaces/AAAA/messages?key=key&token=";

/** A space's webhook, which takes the token `right`. */
export async function mockChat() {
  const texts: string[] = [];
  const server = await mockHttp(({ method, url, headers, body }) => {
    const token = url.searchParams.get("token");
    if (token !== "right")
      return {
        status: 403,
        json: { error: { code: 403, message: `Bad token ${token}`, status: "PERMISSION_DENIED" } },
      };
    expect([method, headers["content-type"]]).toEqual(["POST", "application/json; charset=UTF-8"]);
    expect(body.length).toBeLessThanOrEqual(32_000);
    const { text, ...rest } = JSON.parse(String(body));
    expect(rest).toEqual({});
    expect(Array.from(text).length).toBeLessThanOrEqual(4000);
    texts.push(text);
    return { json: { name: "spaces/AAAA/messages/1" } };
  });
  return { ...server, texts };
}

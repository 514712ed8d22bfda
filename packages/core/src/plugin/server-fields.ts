// Parts of the schemas of plugins that talk to a server.
import * as z from "zod";

export function tcpPort() {
  return z.int().min(1).max(65_535);
}

/** In a `superRefine` across settings: reports a problem with one of them. */
export function addProblem(context: z.RefinementCtx, key: string, message: string): void {
  context.addIssue({ code: "custom", path: [key], message });
}

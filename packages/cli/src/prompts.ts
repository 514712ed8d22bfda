export function isInteractive(): boolean {
  const forced = process.env.DRE_INTERACTIVE;
  return forced ? forced === "1" : process.stdin.isTTY === true && process.stderr.isTTY === true;
}

let lines: AsyncIterator<string> | undefined;

/** The answer, trimmed; or the default for an empty one. */
export async function ask(question: string, fallback = ""): Promise<string> {
  const { createInterface } = await import("node:readline");
  // One reader serves every question, so that answers typed or piped ahead are not lost.
  lines ??= createInterface({ input: process.stdin, terminal: false })[Symbol.asyncIterator]();
  process.stderr.write(`${question}${fallback && ` [${fallback}]`}: `);
  const answer = await lines.next();
  if (answer.done) throw new Error("The input ended before the question was answered.");
  return answer.value.trim() || fallback;
}

export async function askAmong(question: string, choices: readonly string[], fallback?: string): Promise<string> {
  for (;;) {
    const answer = await ask(`${question} (${choices.join(", ")})`, fallback);
    if (choices.includes(answer)) return answer;
  }
}

export async function confirm(question: string): Promise<boolean> {
  return /^y(es)?$/i.test(await ask(`${question} (y/n)`, "n"));
}

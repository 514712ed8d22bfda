import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { asMessageData, messageFixture } from "../../testkit/src/index.js";
import { chatText, type Markup, parseMessage, plainMarkup, spellSpans } from "../src/plugin/index.js";

const tags: Markup = {
  text: (text) => text,
  code: (text) => `{c ${text}}`,
  bold: (inner) => `{b ${inner}}`,
  italic: (inner) => `{i ${inner}}`,
  link: (inner, url) => `{a ${url} ${inner}}`,
};
const tagged = (text: string, markup = tags) =>
  parseMessage(text)
    .map(({ bullet, spans }) => (bullet ? "{li}" : "") + spellSpans(spans, markup))
    .join("\n");

describe("parsing", () => {
  test.each([
    ["**a** *b* _c_ `d`", "{b a} {i b} {i c} {c d}"],
    ["***a***", "{b {i a}}"],
    ["**a *b* c**", "{b a {i b} c}"],
    ["*a **b** c*", "{i a {b b} c}"],
    ["**a *b***", "{b a {i b}}"],
    ["(**€12**), **-4%**.", "({b €12}), {b -4%}."],
    ["2 * 3 * 4, snake_case_name, __x__, **open", "2 * 3 * 4, snake_case_name, __x__, **open"],
    ["- a\n  - b\n-c\n\n\\- d\n", "{li}a\n{li}b\n-c\n\n- d"],
    ["Late:\n\n- a\n\n- b\n  \n\n- c\n\nPaid:\n\n- d", "Late:\n\n{li}a\n{li}b\n{li}c\n\nPaid:\n\n{li}d"],
    ["[**a**](https://x.test/a\\_(b)?c=1&d e)", "{a https://x.test/a_(b)?c=1&d%20e {b a}}"],
    ["[a](javascript:alert(1)) [b](s3://c/d)", "a (javascript:alert(1)) b (s3://c/d)"],
    ["`a\\_\\`b` `**c**` C:\\temp", "{c a_`b} {c **c**} C:\\temp"],
  ])("%j", (text, expected) => {
    expect(tagged(text)).toBe(expected);
  });

  test("data comes back as it was, wherever it is printed", () => {
    const data = fc.string({ unit: fc.constantFrom(..."\\*_`[]()<>-a:/ ".split("")) }).map((text) => `${text.trim()}x`);
    fc.assert(
      fc.property(data, (value) => {
        const printed = asMessageData(value);
        expect(tagged(`${printed} **${printed}** \`${printed}\` [${printed}](mailto:a)`)).toBe(
          `${value} {b ${value}} {c ${value}} {a mailto:a ${value}}`,
        );
      }),
    );
  });

  test.each(["[", "[a](", "[a]((", "*a ", "_a *b ", "`"])("a long line of %j stays as it is", (piece) => {
    const line = `${piece.repeat(100_000)}.`;
    expect(tagged(line, plainMarkup) === line).toBe(true);
  });
});

describe("chat text", () => {
  const service = { limit: 60, bullet: "•", escape: (text: string) => text.replaceAll("<", "&lt;"), note: "Cut" };
  const spelt = (text: string, title = "T") => chatText(messageFixture(title, text), service).text;

  test("fences off markers that could pair up, and no others", () => {
    const fenced = (text: string) => spelt(asMessageData(text)).slice(4).replaceAll("\u200b", "|");
    expect(fenced("*a* _b_ ~c~ `d`")).toBe("|*|a|*| |_|b|_| |~|c|~| |`|d|`|");
    expect(fenced("a_b_c 5* https://x.test/_a_/~b~c")).toBe("a_b_c 5* https://x.test/_a_/~b~c");
    expect(fenced("- a")).toBe("|- a");
  });

  test("is cut at a line's end, or else between characters and outside links", () => {
    expect(spelt(`${"a".repeat(30)}\n${"b".repeat(30)}`)).toBe(`*T*\n${"a".repeat(30)}\n_Cut_`);
    expect(spelt(`**${"👨‍👩‍👧".repeat(30)}**`)).toBe(`*T*\n*${"👨‍👩‍👧".repeat(9)}*…\n_Cut_`);
    expect(spelt("<".repeat(30))).toBe(`*T*\n${"&lt;".repeat(12)}…\n_Cut_`);
    expect(spelt(`see [it](https://x.test/${"a".repeat(60)})`)).toBe("*T*\nsee …\n_Cut_");
    expect(spelt("a", "t".repeat(99))).toBe(`*${"t".repeat(51)}*…\n_Cut_`);
  });
});

/** Words as a POSIX shell must be given them to keep each whole. */
export function shellCommand(words: readonly string[]): string {
  return words.map((word) => (/^[\w@+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}

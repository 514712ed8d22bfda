/** Ends a test run by naming the groups that were skipped for want of a server or program. */
export default class SkippedGroups {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) =>
      [...module.children.allSuites()].filter((suite) => suite.name.includes("(needs ")),
    );
    if (skipped.length > 0) console.log(`Skipped groups:\n${skipped.map((suite) => `  ${suite.fullName}`).join("\n")}`);
  }
}

// Constraints are written as in Cargo: commas join them, and a bare version means "compatible with".
import compare from "semver/functions/compare.js";
import satisfies from "semver/functions/satisfies.js";
import valid from "semver/functions/valid.js";
import minVersion from "semver/ranges/min-version.js";

const COMPARATOR = /^(\*|(=|[<>]=?|\^|~)? *v?\d+(\.(\d+|[*x])){0,2}(-[\w.-]+)?)$/;

/** semver compares `beta-12` with `beta-3` as text; as `beta.12` its digits compare as numbers. */
function numbered(version: string): string {
  return version.replace(/(?<=\d-[\w.-]*[a-z])-?0*(?=\d)/gi, ".");
}

function rangeOf(constraint: string): string {
  const comparators = constraint.split(",").map((part) => part.replaceAll(" ", ""));
  return comparators.map((part) => numbered(/^v?\d[^*x]*$/.test(part) ? `^${part}` : part)).join(" ");
}

export function isConstraint(text: string): boolean {
  return text.split(",").every((part) => COMPARATOR.test(part.trim()));
}

function isVersion(text: string): boolean {
  return valid(text) === text;
}

/** The oldest version that a constraint admits. */
export function oldestAdmitted(constraint: string): string | undefined {
  return minVersion(rangeOf(constraint))?.version;
}

export function canAllHold(constraint: string): boolean {
  return constraint === "*" || oldestAdmitted(constraint) !== undefined;
}

export function admits(constraint: string, version: string): boolean {
  return constraint === "*" || satisfies(numbered(version), rangeOf(constraint), { includePrerelease: true });
}

/** The admitted versions in order of preference: stable ones before pre-releases, and the newest first. */
export function preferred(constraint: string, versions: readonly string[]): string[] {
  const isEarly = (version: string) => Number(version.includes("-"));
  return versions
    .filter((version) => isVersion(version) && admits(constraint, version))
    .sort((a, b) => isEarly(a) - isEarly(b) || compare(numbered(b), numbered(a)));
}

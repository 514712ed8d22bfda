import { type Operation, operation, table } from "../values/objects.js";
import { isTruthy, Undefined } from "../values/value.js";
import { numberFilters } from "./number-filters.js";
import { sequenceFilters } from "./sequence-filters.js";
import { textFilters } from "./text-filters.js";

/** Unlike Jinja2's, it replaces none too, since that is what a database's NULL becomes. */
export const defaultFilter: Operation = operation(
  ["default_value?", "boolean?"],
  (value, [fallback = "", boolean = false]) =>
    value === null || value instanceof Undefined || (isTruthy(boolean) && !isTruthy(value)) ? fallback : value,
);

export const builtinFilters = table<Operation>({
  ...textFilters,
  ...numberFilters,
  ...sequenceFilters,
  default: defaultFilter,
  d: defaultFilter,
});

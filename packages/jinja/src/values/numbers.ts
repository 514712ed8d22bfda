import { fail, limits } from "../errors.js";
import type { ArithmeticOperator } from "../syntax/nodes.js";
import { Decimal } from "./decimal.js";
import { defined, describe, type Value } from "./value.js";

export type Numeric = bigint | number | Decimal;

/** As in Python, a boolean is the integer 0 or 1. */
export function numericOf(value: Value): Numeric | undefined {
  if (typeof value === "boolean") return BigInt(value);
  return typeof value === "bigint" || typeof value === "number" || value instanceof Decimal ? value : undefined;
}

export function needNumber(value: Value, what: string): Numeric {
  return numericOf(value) ?? fail(`${what} needs a number, not ${describe(defined(value))}.`);
}

export function toFloat(value: Numeric): number {
  return Number(value instanceof Decimal ? value.toString() : value);
}

export function toDecimal(value: Numeric): Decimal {
  if (value instanceof Decimal) return value;
  return typeof value === "bigint" ? new Decimal(value, 0) : Decimal.fromSpelling(value);
}

export function isFiniteNumber(value: Numeric): boolean {
  return typeof value !== "number" || Number.isFinite(value);
}

function areDecimals(a: Numeric, b: Numeric): boolean {
  return (a instanceof Decimal || b instanceof Decimal) && isFiniteNumber(a) && isFiniteNumber(b);
}

/** Negative, zero or positive; NaN when either is. */
export function compareNumbers(a: Numeric, b: Numeric): number {
  const comparable = (value: Numeric) => (value instanceof Decimal ? toFloat(value) : value);
  const [x, y] = areDecimals(a, b) ? toDecimal(a).alignWith(toDecimal(b)) : [comparable(a), comparable(b)];
  if (x < y) return -1;
  if (x > y) return 1;
  return x <= y ? 0 : Number.NaN;
}

export function calculate(operator: ArithmeticOperator, a: Numeric, b: Numeric): Numeric {
  const divides = operator === "/" || operator === "//" || operator === "%";
  if ((divides && toFloat(b) === 0) || (operator === "**" && toFloat(a) === 0 && toFloat(b) < 0))
    fail("Division by zero.");
  if (typeof a === "bigint" && typeof b === "bigint") return calculateIntegers(operator, a, b);
  if (areDecimals(a, b)) return calculateDecimals(operator, toDecimal(a), toDecimal(b));
  return calculateFloats(operator, toFloat(a), toFloat(b));
}

const SMALL = 1n << 64n;

function bitsOf(integer: bigint): number {
  if (integer >= -1n && integer <= 1n) return 0;
  return integer < SMALL && integer > -SMALL ? Math.log2(Math.abs(Number(integer))) : integer.toString(16).length * 4;
}

function checkBits(bits: number): void {
  if (bits > limits.integerBits) fail(`The number passes the limit of ${limits.integerBits} bits.`);
}

function calculateIntegers(operator: ArithmeticOperator, a: bigint, b: bigint): bigint | number {
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      checkBits(bitsOf(a) + bitsOf(b));
      return a * b;
    case "/":
      if (Math.max(bitsOf(a), bitsOf(b)) < 53) return Number(a) / Number(b);
      return toFloat(toDecimal(a).dividedBy(toDecimal(b)));
    case "//":
      return (a - (((a % b) + b) % b)) / b;
    case "%":
      return ((a % b) + b) % b;
    case "**":
      if (b < 0n) return 1 / Number(a) ** Number(-b);
      checkBits(bitsOf(a) * Number(b));
      return a ** b;
  }
}

function calculateDecimals(operator: ArithmeticOperator, a: Decimal, b: Decimal): Numeric {
  if (operator === "/") return a.dividedBy(b);
  if (operator === "*") {
    checkBits(a.scale + b.scale);
    return new Decimal(calculateIntegers("*", a.unscaled, b.unscaled) as bigint, a.scale + b.scale);
  }
  if (operator === "**") {
    if (b.scale > 0 || b.unscaled < 0n) return calculateFloats("**", toFloat(a), toFloat(b));
    checkBits(a.scale * toFloat(b));
    return new Decimal(calculateIntegers("**", a.unscaled, b.unscaled) as bigint, a.scale * toFloat(b));
  }
  const [x, y, scale] = a.alignWith(b);
  return new Decimal(calculateIntegers(operator, x, y) as bigint, operator === "//" ? 0 : scale);
}

function floorRemainder(a: number, b: number): number {
  const rest = a % b;
  if (rest === 0) return b < 0 ? -0 : 0;
  return rest < 0 === b < 0 ? rest : rest + b;
}

function calculateFloats(operator: ArithmeticOperator, a: number, b: number): number {
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    case "/":
      return a / b;
    case "//":
      // A zero keeps the quotient's sign.
      return Math.round((a - floorRemainder(a, b)) / b) || (a / b < 0 || Object.is(a / b, -0) ? -0 : 0);
    case "%":
      return floorRemainder(a, b);
    case "**": {
      const power = a ** b;
      return Number.isFinite(power) || !Number.isFinite(a + b)
        ? power
        : fail("The power is not a real, finite number.");
    }
  }
}

export function negate(value: Numeric): Numeric {
  return value instanceof Decimal ? new Decimal(-value.unscaled, value.scale) : -value;
}

/** A float's negative zero counts. */
export function isNegative(value: Numeric): boolean {
  return compareNumbers(value, 0n) < 0 || Object.is(value, -0);
}

export function withoutTrailingZeros(digits: string): string {
  return digits.replace(/\.0*$|(\.\d*[1-9])0+$/, "$1");
}

/** Python's `repr` of a float. */
export function floatRepr(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : `${value < 0 ? "-" : ""}inf`;
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const size = Math.abs(value);
  if (size < 1e-4 || size >= 1e16) return value.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

/** Python's default: a quotient that does not end has this many significant digits. */
const QUOTIENT_DIGITS = 28;

const tenTo = (power: number) => 10n ** BigInt(power);
const magnitude = (integer: bigint) => (integer < 0n ? -integer : integer);

function divideHalfEven(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor;
  const twiceRest = magnitude(dividend % divisor) * 2n;
  const away = twiceRest > magnitude(divisor) || (twiceRest === magnitude(divisor) && quotient % 2n !== 0n);
  return away ? quotient + (dividend < 0n === divisor < 0n ? 1n : -1n) : quotient;
}

/** The exact number `unscaled` / 10^`scale`, as databases hand out money. */
export class Decimal {
  constructor(
    readonly unscaled: bigint,
    readonly scale: number,
  ) {}

  /** A finite float by its shortest spelling, so `1.1` is 1.1. */
  static fromSpelling(float: number): Decimal {
    const [digits = "", exponent] = float.toExponential().split("e");
    const [whole, fraction = ""] = digits.split(".");
    return new Decimal(BigInt(whole + fraction), fraction.length - Number(exponent)).withoutExponent();
  }

  /** A finite float's true binary value, which is what Python rounds. */
  static fromBinary(float: number): Decimal {
    let scale = 0;
    let scaled = float;
    for (; !Number.isInteger(scaled); scale++) scaled *= 2;
    return new Decimal(BigInt(scaled) * 5n ** BigInt(scale), scale);
  }

  private withoutExponent(): Decimal {
    return this.scale < 0 ? new Decimal(this.unscaled * tenTo(-this.scale), 0) : this;
  }

  /** The two values as integers at one scale. */
  alignWith(other: Decimal): [mine: bigint, theirs: bigint, scale: number] {
    const scale = Math.max(this.scale, other.scale);
    return [this.unscaled * tenTo(scale - this.scale), other.unscaled * tenTo(scale - other.scale), scale];
  }

  /** Exactly `places` decimals, halves to even. Negative places round to tens, hundreds and so on. */
  round(places: number): Decimal {
    const shift = places - this.scale;
    const unscaled = shift >= 0 ? this.unscaled * tenTo(shift) : divideHalfEven(this.unscaled, tenTo(-shift));
    return new Decimal(unscaled, places).withoutExponent();
  }

  dividedBy(divisor: Decimal): Decimal {
    const [top, bottom] = this.alignWith(divisor);
    let scale = Math.max(0, QUOTIENT_DIGITS + String(magnitude(bottom)).length - String(magnitude(top)).length);
    let unscaled = divideHalfEven(top * tenTo(scale), bottom);
    for (; scale > Math.max(0, this.scale - divisor.scale) && unscaled % 10n === 0n; scale--) unscaled /= 10n;
    return new Decimal(unscaled, scale);
  }

  truncated(): bigint {
    return this.unscaled / tenTo(this.scale);
  }

  toString(): string {
    const digits = String(magnitude(this.unscaled)).padStart(this.scale + 1, "0");
    const point = digits.length - this.scale;
    return `${this.unscaled < 0n ? "-" : ""}${digits.slice(0, point)}${this.scale > 0 ? "." : ""}${digits.slice(point)}`;
  }
}

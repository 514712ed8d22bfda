/** The exact number `unscaled` / 10^`scale`. */
export interface Decimal {
  readonly unscaled: bigint;
  readonly scale: number;
}

const MAX_EXPONENT = 1000;

/** Reads `-12.50`, `.5` or `1e-7` exactly. Undefined for anything else. */
export function parseDecimal(text: string): Decimal | undefined {
  const [, sign, whole, fraction = "", exponent = "0"] =
    /^([+-]?)(\d*)(?:\.(\d*))?(?:[eE]([+-]?\d+))?$/.exec(text) ?? [];
  if ((!whole && !fraction) || Math.abs(Number(exponent)) > MAX_EXPONENT) return undefined;
  const unscaled = BigInt(`${sign}${whole}${fraction}`);
  const scale = fraction.length - Number(exponent);
  return scale < 0 ? { unscaled: unscaled * 10n ** BigInt(-scale), scale: 0 } : { unscaled, scale };
}

/** The value with exactly `places` decimals, halves rounded away from zero. */
export function roundDecimal({ unscaled, scale }: Decimal, places: number): Decimal {
  if (places >= scale) return { unscaled: unscaled * 10n ** BigInt(places - scale), scale: places };
  const divisor = 10n ** BigInt(scale - places);
  return { unscaled: (unscaled + (unscaled < 0n ? -divisor : divisor) / 2n) / divisor, scale: places };
}

export function decimalToText({ unscaled, scale }: Decimal): string {
  if (scale === 0) return unscaled.toString();
  const digits = (unscaled < 0n ? -unscaled : unscaled).toString().padStart(scale + 1, "0");
  return `${unscaled < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

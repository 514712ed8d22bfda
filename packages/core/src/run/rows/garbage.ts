/** Past the 64 MB of new buffers at which V8 starts a collection. They are never touched, so they take no memory. */
const PRESSURE_BYTES = 72 * 1024 * 1024;

/**
 * Gives a function to report work to, which has garbage collected after each `interval` of it. Left alone, V8 lets
 * the heap grow fourfold first, and a long run peaks far above a short one. Its flags are the host program's to set.
 */
export function collectingEvery(interval: number): (work: number) => void {
  let sinceLast = 0;
  return (work) => {
    sinceLast += work;
    if (sinceLast < interval) return;
    sinceLast = 0;
    Buffer.allocUnsafeSlow(PRESSURE_BYTES);
  };
}

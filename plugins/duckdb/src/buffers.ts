// The bindings give out copies of DuckDB's buffers, so these outlive their chunk.
import { bitAt } from "@dre/core/plugin";
import type { Vector as NativeVector } from "@duckdb/node-bindings";
import { native } from "./native.js";

/** Uninitialised, and aligned for any typed array. */
export function allocate(size: number): Uint8Array {
  return new Uint8Array(Buffer.allocUnsafeSlow(size).buffer, 0, size);
}

export function wordsOf(bytes: Uint8Array): Int32Array {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
}

export function validityOf(vector: NativeVector, length: number): Uint8Array | null {
  return native.vector_get_validity(vector, (length + 7) >> 3);
}

export function isPresent(validity: Uint8Array | null, row: number): boolean {
  return validity === null || bitAt(validity, row);
}

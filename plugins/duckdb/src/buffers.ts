// DuckDB's buffers die with their chunk, so whatever is handed on is a copy.
import { bitAt } from "@dre/core/plugin";
import type { Vector as NativeVector } from "@duckdb/node-bindings";
import { native } from "./native.js";

/** Uninitialised, and aligned for any typed array. */
export function allocate(size: number): Uint8Array {
  return new Uint8Array(Buffer.allocUnsafeSlow(size).buffer, 0, size);
}

export function copyOf(bytes: Uint8Array): Uint8Array {
  const copy = allocate(bytes.length);
  copy.set(bytes);
  return copy;
}

export function wordsOf(bytes: Uint8Array): Int32Array {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
}

export function validityOf(vector: NativeVector, length: number): Uint8Array | null {
  const validity: Uint8Array | null = native.vector_get_validity(vector, (length + 7) >> 3);
  return validity && copyOf(validity);
}

export function isPresent(validity: Uint8Array | null, row: number): boolean {
  return validity === null || bitAt(validity, row);
}

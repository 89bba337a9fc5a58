import { sha256 } from "@noble/hashes/sha2";
import { fail, show } from "../errors";
import { times } from "./lists";

/** A string or a finite number, all of which counts. `1` and `"1"` are the same seed. */
export type Seed = string | number;

/** Whether a value is a {@link Seed}. */
export function isSeed(value: unknown): value is Seed {
  return typeof value === "string" || Number.isFinite(value);
}

/** SHA-256 of a purpose and a seed, so that one seed gives unrelated results for different purposes. */
export function hashSeed(purpose: string, seed: Seed): Uint8Array {
  if (!isSeed(seed)) fail("invalid-options", `seed must be a string or a finite number, not ${show(seed)}`);
  const text = `cardshed/${purpose}/${seed}`;
  // UTF-16, as UTF-8 would give every unpaired surrogate the same bytes.
  const bytes = new DataView(new ArrayBuffer(text.length * 2));
  for (let i = 0; i < text.length; i++) bytes.setUint16(i * 2, text.charCodeAt(i));
  return sha256(new Uint8Array(bytes.buffer));
}

/** Bytes as big-endian 32-bit words. */
export function wordsIn(bytes: Uint8Array): number[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return times(bytes.length / 4, (i) => view.getUint32(i * 4));
}

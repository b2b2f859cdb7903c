import { createHash } from "node:crypto";

/** Text that doesn't compress, and differs for each seed. */
export const noise = (seed, length) =>
  createHash("shake256", { outputLength: length / 2 })
    .update(seed)
    .digest("hex");

export const entries = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, it) => [`k${count - it}`, noise(`${it}`, 20)]));

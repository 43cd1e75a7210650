/**
 * A number from 0 up to 1 that looks random, and is always the same for the same whole numbers.
 * @param {number[]} keys
 */
export function noise(...keys) {
  let hash = 2026;
  for (const key of keys) {
    hash = Math.imul(hash ^ key, 0x2c1b3c6d);
    hash = Math.imul(hash ^ (hash >>> 15), 0x297a2d39);
    hash ^= hash >>> 13;
  }
  return (hash >>> 0) / 2 ** 32;
}

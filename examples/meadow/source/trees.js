// Trees and bushes, lit from the upper left.

import { noise } from "./noise.js";
import { clay, leaf, needle, tone, wood } from "./palette.js";
import { Picture, TILE, scatter, sprite } from "./picture.js";

/** @import { Ramp } from "./palette.js" */
/** @typedef {[x: number, y: number, radius: number]} Clump */

/**
 * A little more or less light, in a pattern of small overlapping leaves that repeats with the tile.
 * @type {(x: number, y: number) => number}
 */
export function dapple(x, y) {
  const row = Math.floor(y / 4);
  const across = (x + 2 * row) % TILE;
  const relief = Number(["1221", "2332", "1221", "0110"][y % 4][across % 4]) - 1.5;
  return 0.07 * relief + 0.16 * (noise(Math.floor(across / 4), row % 4) - 0.5);
}

/**
 * Round clumps of leaves, given from back to front.
 * @type {(ramp: Ramp, width: number, height: number, clumps: Clump[]) => Picture}
 */
function foliage(ramp, width, height, clumps) {
  const crown = new Picture(width, height);
  for (const [centerX, centerY, radius] of clumps) {
    crown.paint((x, y) => {
      const [dx, dy] = [(x + 0.5 - centerX) / radius, (y + 0.5 - centerY) / radius];
      const scallop = 0.06 * Math.cos(Math.atan2(dy, dx) * 7 + centerX);
      if (Math.hypot(dx, dy) > 1 + scallop) return undefined;
      const overall = 0.84 - (0.2 * x) / width - (0.46 * y) / height;
      return tone(ramp, overall - 0.16 * dx - 0.4 * dy + dapple(x, y));
    });
  }
  return crown.outline(ramp[0]);
}

const trunk = sprite(
  wood,
  `...01111110...
   ...01111110...
   ...01111110...
   ...02121110...
   ...03222110...
   ...03232110...
   ..0332321210..
   .033223212210.
   03320232101210
   .000.0220.000.
   ......00......`,
);

/**
 * A tree two tiles wide and three high.
 * @param {Ramp} ramp
 */
export function broadleaf(ramp) {
  const crown = foliage(ramp, 2 * TILE, 38, [
    [16, 30, 6],
    [8, 29, 6],
    [24, 29, 6],
    [16, 23, 7],
    [6.8, 21, 5.6],
    [25.2, 21, 5.6],
    [22.5, 15, 6.2],
    [9.5, 15, 6.2],
    [16, 17, 6],
    [19.5, 10.5, 5.5],
    [13, 10.5, 6],
  ]);
  return new Picture(2 * TILE, 3 * TILE)
    .draw(trunk, 9, 35)
    .draw(crown)
    .groundShadow(16.5, 41.5, 15, 6);
}

export function pine() {
  const tree = new Picture(TILE, 2 * TILE).draw(
    sprite(wood, "011110 021110 032110 032210 .0000."),
    5,
    25,
  );
  const boughs = new Picture(TILE, 2 * TILE);
  for (const [top, height, spread] of [
    [13, 13, 7.4],
    [7, 12, 6.4],
    [2, 10, 4.8],
  ]) {
    boughs.paint((x, y) => {
      const dx = x - 7.5;
      const down = (y - top + 1) / height;
      const hem = top + height - (Math.abs(dx) % 3 > 2 ? 1 : 0) - Math.abs(dx) / 5;
      if (y < top || y > hem + 2 || Math.abs(dx) > spread * Math.min(1, down * 1.1) + 0.1)
        return false;
      if (y > hem) return boughs.at(x, y) && needle[1];
      return tone(needle, 0.12 + 0.45 * down - 0.055 * dx + dapple(x, y));
    });
  }
  return tree.draw(boughs.outline(needle[0])).groundShadow(8.5, 28.5, 7.5, 3.5);
}

export function bush() {
  const berries = scatter(sprite(clay, "43 21"), [4, 6], [10, 5], [8, 9]);
  return foliage(leaf, TILE, TILE, [
    [5, 9.5, 3.9],
    [11, 9.5, 3.9],
    [8, 7, 5],
  ])
    .draw(berries)
    .groundShadow(8.5, 13, 7.5, 3);
}

// Fences and hedges, whose pieces are named for the sides that they join.

import { leaf, shadow, tone, wood } from "./palette.js";
import { Picture, TILE, sprite } from "./picture.js";
import { dapple } from "./trees.js";

export const joins = ["E", "EW", "W", "S", "NS", "N", "ES", "SW", "NE", "NW"];

const post = sprite(
  wood,
  ".0000. 044430 033320 043210 043210 043210 043210 043210 032210 032110 .0000.",
);
const endPost = sprite(
  wood,
  `..0000..
   .044430.
   .043320.
   00022000
   04444430
   02222110
   .043210.
   .043210.
   .043210.
   .043210.
   .043210.
   .032210.
   03322110
   .000000.`,
);

/** @param {string} sides */
export function fence(sides) {
  const tile = new Picture();
  const left = sides.includes("W") ? 0 : 8;
  const right = sides.includes("E") ? TILE : 8;
  const rails = [wood[0], wood[4], wood[2], wood[0], wood[3], wood[2], wood[0]];
  const topRail = [wood[0], wood[4], wood[2], wood[0]];
  tile.paint((x, y) => x >= left && x < right && (y > 12 && y < 15 ? shadow : rails[y - 5]));
  if (sides.includes("N")) tile.paint((x, y) => y < 8 && [...topRail, shadow, shadow][x - 6]);
  if (sides.length === 1) tile.draw(endPost, 4, 0);
  else tile.draw(post, 5, 3);
  if (sides.includes("S")) tile.paint((x, y) => y > 7 && topRail[x - 6]).box(10, 14, 2, 2, shadow);
  return tile.groundShadow(9, 13.5, 5, 2.4);
}

/** @param {number} pixel */
const bulge = (pixel) => 0.35 * Math.cos(((pixel - 7.5) * Math.PI) / 4);

/** @param {string} sides */
export function hedge(sides) {
  const [west, east, north, south] = [..."WENS"].map((side) =>
    sides.includes(side) ? 2 * TILE : 0,
  );

  /** @type {(x: number, y: number) => boolean} */
  const inside = (x, y) => {
    const [dx, dy] = [x - 7.5, y - 7];
    const across = Math.max(-dx - west, dx - east, 0) ** 3 + Math.abs(dy) ** 3;
    const along = Math.max(-dy - north, dy - south, 0) ** 3 + Math.abs(dx) ** 3;
    return Math.cbrt(across) < 5.9 + bulge(x) || Math.cbrt(along) < 6.3 + bulge(y);
  };

  return new Picture().paint((x, y) => {
    if (!inside(x, y)) {
      if (inside(x - 1, y) || inside(x + 1, y) || inside(x, y - 1) || inside(x, y + 1))
        return leaf[0];
      return inside(x - 2, y - 3) && shadow;
    }
    if (!inside(x, y + 4)) return tone(leaf, (inside(x, y + 2) ? 0.3 : 0.15) + dapple(x, y));
    const rim = Number(!inside(x - 2, y) || !inside(x, y - 2)) - 1.5 * Number(!inside(x + 2, y));
    return tone(leaf, 0.6 + 0.18 * rim + 1.9 * dapple(x, y));
  });
}

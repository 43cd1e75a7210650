// The cottage and the bridges.

import { noise } from "./noise.js";
import { blossom, clay, gold, leaf, plaster, shadow, stone, water, wood } from "./palette.js";
import { Picture, TILE, sprite } from "./picture.js";

const door = sprite(
  wood,
  `...000000...
   ..01111110..
   .0132323210.
   013323232310
   01332gg32310
   01332GG32310
   013323232310
   013323232310
   0133232yy310
   013323211310
   013323232310
   013323232310
   012212121210
   000000000000
   SSSSSSSSSSSS
   ssssssssssss`,
  { g: water[4], G: water[2], y: gold, S: stone[4], s: stone[2] },
);

const casement = sprite(
  wood,
  `.00000000.
   .0gG11gG0.
   .0GB11GB0.
   .01111110.
   .0GB11GB0.
   .lpBlrBlp.
   lrLlpLlrLl
   0333333320
   .00000000.`,
  { g: water[4], G: water[3], B: water[1], l: leaf[2], L: leaf[4], p: blossom[3], r: clay[2] },
);

const chimney = sprite(
  stone,
  `.00000000.
   0444444430
   0400000030
   0333333320
   .01111110.
   .03323220.
   .02222110.
   .03233210.
   .03233210.
   .00000000.`,
);

const dormer = sprite(
  clay,
  `......00......
   ....004300....
   ..0044333200..
   00443300332200
   043300pp003220
   0000ppwwpp0000
   .10ppwgGwpp01.
   .10ppwGGwpp01.
   .10PPPwwPPP01.
   .100000000001.
   ..1111111111..`,
  { p: plaster[3], P: plaster[2], w: wood[1], g: water[4], G: water[2] },
);

function roof() {
  return new Picture(4 * TILE, 40)
    .paint((x, y) => {
      const margin = 1 + Math.max(0, (35 - y) / 5);
      if (y < 8 || y > 36 || x < margin || x > 63 - margin) return undefined;
      if (y < 11) return clay[[4, 3, 1][y - 8]];
      if (y === 36) return clay[1];
      if (x < margin + 2) return clay[4];
      const row = Math.floor((y - 11) / 5);
      const across = x + 3 * row;
      const shade = Number(
        ["233333", "233333", "233333", "123332", "111111"][(y - 11) % 5][across % 6],
      );
      const weathered = noise(Math.floor(across / 6), row) < 0.15 + x / 130 || x > 61 - margin;
      return clay[Math.max(1, shade - Number(weathered))];
    })
    .outline(clay[0]);
}

/** Four tiles by four, with the door in the second column. */
export function cottage() {
  const house = new Picture(4 * TILE, 4 * TILE)
    .box(4, 36, 56, 26, wood[0])
    .box(5, 36, 54, 21, plaster[3])
    .box(5, 38, 54, 3, plaster[1])
    .box(5, 41, 54, 1, plaster[2])
    .box(5, 57, 54, 4, stone[1]);
  for (let x = 5; x < 59; x += 6) house.draw(sprite(stone, "44333 33332 22222"), x, 57);
  for (const x of [5, 33, 57]) house.box(x, 38, 2, 19, wood[1]).box(x, 42, 1, 15, wood[2]);
  return house
    .draw(roof())
    .draw(chimney, 43, 3)
    .draw(dormer, 17, 18)
    .draw(door, 18, 47)
    .draw(casement, 7, 45)
    .draw(casement, 36, 45)
    .draw(casement, 46, 45)
    .paint((x, y) => y > 37 && x > 5 && !house.at(x, y) && shadow);
}

const bollard = sprite(wood, ".000. 04430 03220 03210 03210 .000.");

/** The west end, the middle and the east end, side by side. */
export function bridgeAcross() {
  const bridge = new Picture(3 * TILE, TILE).paint((x, y) => {
    if (y === 15) return shadow;
    if (y > 3 && y < 11) return x % 4 === 3 ? wood[2] : wood[y === 4 ? 2 : x % 8 < 4 ? 3 : 4];
    return wood[y < 4 ? [0, 4, 2, 0][y] : [0, 4, 1, 0][y - 11]];
  });
  for (const x of [0, 43]) bridge.draw(bollard, x, 0).draw(bollard, x, 10);
  return bridge;
}

/** The north end, the middle and the south end, one above the other. */
export function bridgeDown() {
  const bridge = new Picture(TILE, 3 * TILE).paint((x, y) => {
    if (x > 3 && x < 12) return y % 4 === 3 ? wood[2] : wood[x === 4 ? 2 : y % 8 < 4 ? 3 : 4];
    return wood[[0, 4, 2, 0][x % 4]];
  });
  for (const y of [0, 42]) bridge.draw(bollard, 0, y).draw(bollard, 11, y);
  return bridge;
}

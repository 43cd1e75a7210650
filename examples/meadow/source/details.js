// Small things on the ground or the water, and block nobody.

import { blossom, clay, dirt, gold, grass, leaf, plaster, water } from "./palette.js";
import { Picture, scatter, sprite } from "./picture.js";

/** @import { Color } from "./palette.js" */

/** @type {(petal: Color, heart: Color) => Picture} */
const flower = (petal, heart) =>
  sprite(grass, ".ppp. pphpp .ppp. 0.0.0 .101.", { p: petal, h: heart });

/** @type {(petal: Color, heart: Color) => Picture} */
const bud = (petal, heart) => sprite(grass, ".p. php 1p1 .0.", { p: petal, h: heart });

export const flowers = [
  scatter(flower(plaster[4], gold), [1, 2], [9, 8]).draw(bud(plaster[4], gold), 3, 11),
  scatter(flower(clay[2], gold), [9, 1], [2, 8]).draw(bud(blossom[3], plaster[4]), 11, 10),
  scatter(bud(gold, clay[3]), [2, 2], [11, 5], [5, 10]),
];

export const tufts = [
  scatter(sprite(grass, "..4..4. 4.0.40. 0.0.0.4 .01010. .11111."), [1, 2], [8, 9]),
  scatter(sprite(grass, "4...4 0.4.0 .000. .111."), [9, 2], [3, 9]),
];

export const mushrooms = scatter(
  sprite(clay, ".1221. 12w221 1222w1 .1111. ..ws.. .gwsg.", {
    w: plaster[4],
    s: plaster[1],
    g: grass[1],
  }),
  [2, 3],
  [9, 8],
);

const pad = sprite(leaf, ".3443.. 344.333 3433332 w22222w .wwwww.", { w: water[1] });

export const lilies = [
  scatter(pad, [1, 2], [8, 9]),
  scatter(pad, [4, 7]).draw(sprite(blossom, "..4.. 34y43 .232.", { y: gold }), 5, 5),
];

export const cabbages = new Picture()
  .paint((x, y) => y % 8 > 1 && (y % 8 === 7 ? dirt[0] : dirt[1]))
  .draw(
    scatter(
      sprite(leaf, "..111.. .14441. 1344431 1234321 .11111."),
      [0, 1],
      [8, 1],
      [0, 9],
      [8, 9],
    ),
  );

export const duck = new Picture().draw(
  sprite(
    plaster,
    `....ooo........
     ...o444o.......
     ..o4o443o......
     bbb44443o...oo.
     .BBo443ooooo4o.
     ...o4444444443o
     ..o44424444232o
     ..o4443222233o.
     .wo333333322ow.
     w.woooooooooww.
     .w..wwwwwww...w`,
    { o: water[0], w: water[3], b: gold, B: clay[3] },
  ),
  0,
  2,
);

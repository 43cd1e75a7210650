// Obstacles that fill one cell.

import { leaf, stone, wood } from "./palette.js";
import { Picture, TILE, sprite } from "./picture.js";

/**
 * Stands a figure on the bottom of a tile, with its shadow.
 * @param {Picture} figure
 */
function stand(figure) {
  return new Picture()
    .draw(figure, Math.floor((TILE - figure.width) / 2), TILE - 1 - figure.height)
    .groundShadow(8.5, 13.5, Math.min(7.5, figure.width / 2 + 1), 2.6);
}

export const boulder = stand(
  sprite(
    stone,
    `....00000.....
     ...0444430....
     ..044444330...
     .04444333320..
     .034433332220.
     0333333322220.
     03233332222110
     02322221222110
     02222221221110
     01222212111110
     .011111111110.
     ..0000000000..`,
  ),
);

export const mossyRock = stand(
  sprite(
    stone,
    `.....00000....
     ...00MMMmm0...
     ..0MMMMmmm30..
     .0MMmmmd33320.
     .0mmd4md33220.
     03d44333322210
     03333332222110
     02332222221m10
     0122222111mmd0
     .011111111dd0.
     ..0000000000..`,
    { M: leaf[4], m: leaf[3], d: leaf[2] },
  ),
);

export const rockPile = stand(
  sprite(
    stone,
    `...0000.......
     ..044430......
     .04443320.....
     .04333220.....
     0333322210....
     03322221000...
     0222221044300.
     02222104433320
     01221103332210
     .0111102222110
     ..00000111110.
     .......00000..`,
  ),
);

export const stump = stand(
  sprite(
    wood,
    `....000000....
     ...04444440...
     ..0443333440..
     ..0434444340..
     ..0443333440..
     ..0244444410..
     ..0322222110..
     ..0321221210..
     .032212212110.
     03220222101110
     .000.0000.000.`,
  ),
);

export const signpost = stand(
  sprite(
    wood,
    `.....000......
     .0000032000...
     044444444440..
     0431131113340.
     03333333333330
     0331113113320.
     022222222220..
     .0000110000...
     ....0210......
     ....0320......
     ....0320......
     ....0320......
     .....00.......`,
  ),
);

export const barrel = stand(
  sprite(
    wood,
    `...000000...
     ..04444440..
     .0422222230.
     .0423333230.
     .0344444320.
     0I32322211i0
     03IIIIiiii10
     034323221210
     034323221210
     0I33232212i0
     02IIIIiiii10
     .0323221110.
     ..00000000..`,
    { I: stone[3], i: stone[1] },
  ),
);

export const crate = stand(
  sprite(
    wood,
    `000000000000
     044444444440
     043333333340
     044444444440
     011111111110
     033333333320
     031111133120
     032223321120
     032332112220
     033211222220
     033333333320
     000000000000`,
  ),
);

// Lays every picture out on one sheet, and names the tiles' ids.

import { bridgeAcross, bridgeDown, cottage } from "./buildings.js";
import * as details from "./details.js";
import { blossom, clay, leaf } from "./palette.js";
import { Picture, TILE } from "./picture.js";
import * as props from "./props.js";
import { fence, hedge, joins } from "./runs.js";
import { cobbles, ground, terrains, variants } from "./terrain.js";
import { broadleaf, bush, pine } from "./trees.js";

/** @import { Corners } from "./terrain.js" */
/** @typedef {{id: number, corners: Corners, probability: number}} GroundTile */
/** @typedef {number[][]} Stamp rows of tile ids */

export const COLUMNS = 20;
export const ROWS = 11;
export const sheet = new Picture(COLUMNS * TILE, ROWS * TILE);

/** @type {(picture: Picture, id: number) => number} */
function place(picture, id) {
  sheet.draw(picture, (id % COLUMNS) * TILE, Math.floor(id / COLUMNS) * TILE);
  return id;
}

/** @type {(pictures: Picture[], firstId: number) => number[]} */
const placeRow = (pictures, firstId) => pictures.map((picture, i) => place(picture, firstId + i));

/** @type {(picture: Picture, firstId: number) => Stamp} */
function placeStamp(picture, firstId) {
  place(picture, firstId);
  return Array.from({ length: picture.height / TILE }, (_, y) =>
    Array.from({ length: picture.width / TILE }, (_, x) => firstId + y * COLUMNS + x),
  );
}

/** @type {(piece: (sides: string) => Picture, firstId: number) => Map<string, number>} */
const placeRun = (piece, firstId) =>
  new Map(joins.map((sides, i) => [sides, place(piece(sides), firstId + i)]));

const pairs = terrains.flatMap((left) => terrains.map((right) => [left, right]));
const everyCorners = pairs.flatMap((top) => pairs.map((bottom) => [...top, ...bottom]));

/** @type {GroundTile[]} */
export const groundTiles = [
  ...everyCorners.map((corners, i) => ({ id: place(ground(corners), i), corners, probability: 1 })),
  ...variants.map(({ terrain, marks, probability }, i) => {
    const corners = [terrain, terrain, terrain, terrain];
    return {
      id: place(ground(corners).draw(marks), everyCorners.length + i),
      corners,
      probability,
    };
  }),
];

export const tiles = {
  cobbles: place(cobbles(), 88),
  collision: place(
    new Picture().paint(() => `${clay[2]}90`),
    99,
  ),
  fence: placeRun(fence, 100),
  hedge: placeRun(hedge, 110),
  rocks: placeRow([props.boulder, props.mossyRock, props.rockPile], 120),
  stump: place(props.stump, 123),
  bush: place(bush(), 124),
  signpost: place(props.signpost, 125),
  barrel: place(props.barrel, 126),
  crate: place(props.crate, 127),
  flowers: placeRow(details.flowers, 130),
  tufts: placeRow(details.tufts, 133),
  mushrooms: place(details.mushrooms, 135),
  lilies: placeRow(details.lilies, 136),
  cabbages: place(details.cabbages, 138),
  duck: place(details.duck, 139),
  oak: placeStamp(broadleaf(leaf), 140),
  cherry: placeStamp(broadleaf(blossom), 142),
  pine: placeStamp(pine(), 144),
  cottage: placeStamp(cottage(), 145),
  bridgeDown: placeStamp(bridgeDown(), 149).flat(),
  bridgeAcross: placeStamp(bridgeAcross(), 150).flat(),
};

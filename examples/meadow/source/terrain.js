// The ground: grass, paths and water that meet at tiles' corners, and cobbles.

import { dirt, grass, stone, water } from "./palette.js";
import { Picture, TILE, scatter, sprite } from "./picture.js";

/** @typedef {"Grass" | "Path" | "Water"} Terrain */
/** @typedef {Terrain[]} Corners top left, top right, bottom left, bottom right */
/** @typedef {(x: number, y: number) => boolean} Shape */

/** @type {Terrain[]} */
export const terrains = ["Grass", "Path", "Water"];

/** @param {number} pixel */
function ease(pixel) {
  const t = Math.max(0, Math.min(1, (pixel + 0.5) / TILE));
  return t * t * (3 - 2 * t);
}

/**
 * A wave that repeats with every tile, so that wavy edges still meet.
 * @type {(pixel: number, waves: number) => number}
 */
const wave = (pixel, waves) => Math.sin(((pixel + 0.5) / TILE) * waves * 2 * Math.PI);

/**
 * Where the corners of one terrain weigh more than a threshold.
 * @type {(corners: Corners, terrain: Terrain, threshold: number, ragged: number) => Shape}
 */
function patch(corners, terrain, threshold, ragged) {
  const [a, b, c, d] = corners.map((corner) => Number(corner === terrain));
  return (x, y) => {
    const u = ease(x + 0.7 * wave(y, 1) + ragged * wave(y, 3));
    const v = ease(y + 0.7 * wave(x, 1) + ragged * wave(x, 3));
    return (a * (1 - u) + b * u) * (1 - v) + (c * (1 - u) + d * u) * v > threshold;
  };
}

/** @type {(shape: Shape, x: number, y: number, reach: number) => boolean} */
const surrounds = (shape, x, y, reach) =>
  shape(x - reach, y) && shape(x + reach, y) && shape(x, y - reach) && shape(x, y + reach);

/** @type {(tile: Picture, isPath: Shape) => void} */
function paintPath(tile, isPath) {
  tile.paint((x, y) => {
    if (isPath(x, y)) return surrounds(isPath, x, y, 1) && isPath(x, y - 2) ? dirt[3] : dirt[2];
    return !surrounds((x, y) => !isPath(x, y), x, y, 1) && grass[1];
  });
}

/** @type {(tile: Picture, isWet: Shape) => void} */
function paintWater(tile, isWet) {
  /** @type {Shape} */
  const isOpen = (x, y) => isWet(x, y) && isWet(x, y - 3);
  tile.paint((x, y) => {
    if (!isWet(x, y)) {
      if (!surrounds((x, y) => !isWet(x, y), x, y, 1)) return grass[0];
      return !surrounds((x, y) => !isWet(x, y), x, y, 2) && grass[4];
    }
    if (!isWet(x, y - 2)) return x % 4 === 1 ? dirt[0] : dirt[1];
    if (!isOpen(x, y) || !isWet(x - 1, y) || !isWet(x + 1, y)) return dirt[0];
    if (!isOpen(x, y - 1) || !surrounds(isWet, x, y, 2))
      return (x + y) % 8 < 6 ? water[4] : water[3];
    return surrounds(isWet, x, y, 4) && isOpen(x, y - 2) ? water[2] : water[3];
  });
}

/** @param {Corners} corners */
export function ground(corners) {
  const tile = new Picture().paint(() => grass[3]);
  // A path is as wide as its cells. Water fills most of its cells, since all of them are walls.
  paintPath(tile, patch(corners, "Path", 0.88, 0.7));
  paintWater(tile, patch(corners, "Water", 0.14, 0.2));
  return tile;
}

const blades = sprite(grass, "1..1 .1.1 .22.");
const sprout = sprite(grass, "4.4 242 .2.");
const mottle = sprite(grass, ".222. 22222 ..22.");
const grit = sprite(dirt, "22");
const pebble = sprite(dirt, ".44. 2442 .11.");
const ripple = sprite(water, ".33.. 3..33");
const glint = sprite(water, "3443. .1111");

/**
 * Marks that vary the tile that is all of one terrain, and how likely each is beside the plain one.
 * @type {{terrain: Terrain, marks: Picture, probability: number}[]}
 */
export const variants = [
  { terrain: "Grass", marks: scatter(blades, [2, 3], [10, 10]), probability: 0.5 },
  { terrain: "Grass", marks: scatter(sprout, [10, 2], [3, 9], [8, 12]), probability: 0.5 },
  {
    terrain: "Grass",
    marks: scatter(mottle, [1, 10], [8, 3]).draw(sprout, 11, 10),
    probability: 0.5,
  },
  { terrain: "Path", marks: scatter(grit, [3, 4], [10, 7], [5, 12]), probability: 1 },
  { terrain: "Path", marks: scatter(grit, [11, 3], [2, 7]).draw(pebble, 8, 9), probability: 0.5 },
  { terrain: "Water", marks: scatter(ripple, [1, 3], [9, 10]), probability: 1 },
  { terrain: "Water", marks: scatter(glint, [8, 4]).draw(ripple, 2, 11), probability: 0.8 },
];

export function cobbles() {
  const accents = { s: dirt[1] };
  const large = sprite(stone, ".44443. 4433333 4333333 3333332 s22222s .sssss.", accents);
  const small = sprite(stone, ".443. 43333 33332 s222s", accents);
  return new Picture()
    .paint(() => dirt[2])
    .draw(large, 0, 0)
    .draw(large, 8, 1)
    .draw(small, 2, 6)
    .draw(large, 8, 9)
    .draw(small, 1, 11);
}

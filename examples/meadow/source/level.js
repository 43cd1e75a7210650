// Turns a plan into layers of tiles and a list of objects.

import { noise } from "./noise.js";
import { groundTiles, tiles } from "./tileset.js";

/** @import { Terrain } from "./terrain.js" */
/** @import { Stamp } from "./tileset.js" */
/** @typedef {"Ground" | "Details" | "Obstacles" | "Above" | "Collision"} LayerName */
/** @typedef {(number | undefined)[][]} Layer rows of tile ids */
/** @typedef {{name: string, x: number, y: number}} Marker */
/** @typedef {{width: number, height: number, layers: Record<LayerName, Layer>, markers: Marker[]}} Level */

const WET = "~=|@d";
const TRODDEN = ":SF%BXsf";
const COBBLED = "%BXsf";

/** @type {Record<string, Stamp>} */
const stamps = { O: tiles.oak, C: tiles.cherry, A: tiles.pine, H: tiles.cottage };
/** @type {Record<string, Map<string, number>>} */
const runs = { "+": tiles.fence, "#": tiles.hedge };
/** @type {Record<string, number[]>} */
const props = {
  r: tiles.rocks,
  u: [tiles.stump],
  b: [tiles.bush],
  "!": [tiles.signpost],
  B: [tiles.barrel],
  X: [tiles.crate],
};
/** @type {Record<string, number[]>} */
const ornaments = {
  "*": tiles.flowers,
  ",": tiles.tufts,
  m: [tiles.mushrooms],
  v: [tiles.cabbages],
  "@": tiles.lilies,
  d: [tiles.duck],
};
/** @type {Record<string, string>} */
const markerNames = { S: "start", s: "start", F: "finish", f: "finish", "!": "sign" };

class Plan {
  /** @param {string} text */
  constructor(text) {
    this.rows = text.trim().split(/\s+/);
    this.width = this.rows[0].length;
    this.height = this.rows.length;
    const uneven = this.rows.find((row) => row.length !== this.width);
    if (uneven) throw new Error(`the row ${uneven} is not ${this.width} cells long`);
  }

  /**
   * The edge cells carry on beyond the edge, so that streams flow off the map.
   * @type {(x: number, y: number) => string}
   */
  at(x, y) {
    const row = this.rows[Math.max(0, Math.min(this.height - 1, y))];
    return row[Math.max(0, Math.min(this.width - 1, x))];
  }

  /**
   * The terrain at a cell's top left corner.
   * @type {(x: number, y: number) => Terrain}
   */
  corner(x, y) {
    const cells = [this.at(x - 1, y - 1), this.at(x, y - 1), this.at(x - 1, y), this.at(x, y)];
    if (cells.every((cell) => WET.includes(cell))) return "Water";
    return cells.some((cell) => TRODDEN.includes(cell)) ? "Path" : "Grass";
  }

  /** @type {(x: number, y: number) => Terrain[]} */
  corners(x, y) {
    return [
      this.corner(x, y),
      this.corner(x + 1, y),
      this.corner(x, y + 1),
      this.corner(x + 1, y + 1),
    ];
  }

  /**
   * The sides on which a cell's neighbour is the same as it is.
   * @type {(x: number, y: number) => string}
   */
  joins(x, y) {
    const neighbours = [this.at(x, y - 1), this.at(x + 1, y), this.at(x, y + 1), this.at(x - 1, y)];
    return [..."NESW"].filter((_, i) => neighbours[i] === this.at(x, y)).join("");
  }
}

/** @type {(ids: number[] | undefined, x: number, y: number) => number | undefined} */
const pick = (ids, x, y) => ids?.[Math.floor(noise(x, y, 2) * ids.length)];

/** @type {(plan: Plan, x: number, y: number) => number | undefined} */
function groundAt(plan, x, y) {
  if (COBBLED.includes(plan.at(x, y))) return tiles.cobbles;
  const corners = plan.corners(x, y).join();
  const choices = groundTiles.filter((tile) => tile.corners.join() === corners);
  let roll = noise(x, y) * choices.reduce((sum, tile) => sum + tile.probability, 0);
  return choices.find((tile) => (roll -= tile.probability) < 0)?.id;
}

/** @type {(plan: Plan, x: number, y: number) => number | undefined} */
function bridgeAt(plan, x, y) {
  const sides = plan.joins(x, y);
  if (plan.at(x, y) === "=") return tiles.bridgeAcross[["E", "EW", "W"].indexOf(sides)];
  if (plan.at(x, y) === "|") return tiles.bridgeDown[["S", "NS", "N"].indexOf(sides)];
  return undefined;
}

/** @type {(plan: Plan, x: number, y: number) => number | undefined} */
function obstacleAt(plan, x, y) {
  const run = runs[plan.at(x, y)];
  if (!run) return pick(props[plan.at(x, y)], x, y);
  const sides = plan.joins(x, y);
  if (!run.has(sides)) throw new Error(`no piece joins the sides "${sides}" at ${x},${y}`);
  return run.get(sides);
}

/**
 * A stamp's top row hangs over the cells behind it, and the rest stands on the ground.
 * @type {(stamp: Stamp, x: number, y: number, obstacles: Layer, above: Layer) => void}
 */
function putStamp([top, ...foot], x, y, obstacles, above) {
  above[y - 1]?.splice(x, top.length, ...top);
  foot.forEach((row, down) => {
    const covered = obstacles[y + down].splice(x, row.length, ...row);
    if (covered.some((tile) => tile !== undefined)) throw new Error(`no room at ${x},${y}`);
  });
}

/** @type {(text: string) => Level} */
export function buildLevel(text) {
  const plan = new Plan(text);
  const cells = plan.rows.flatMap((row, y) => [...row].map((glyph, x) => ({ glyph, x, y })));

  /** @type {(tileAt: (x: number, y: number) => number | undefined) => Layer} */
  const layer = (tileAt) => plan.rows.map((row, y) => [...row].map((_, x) => tileAt(x, y)));

  const obstacles = layer((x, y) => obstacleAt(plan, x, y));
  const above = layer(() => undefined);
  for (const { glyph, x, y } of cells) {
    if (glyph in stamps) putStamp(stamps[glyph], x, y, obstacles, above);
  }

  /** @type {(x: number, y: number) => boolean} */
  const isWall = (x, y) =>
    obstacles[y][x] !== undefined ||
    (plan.corners(x, y).includes("Water") && bridgeAt(plan, x, y) === undefined);

  return {
    width: plan.width,
    height: plan.height,
    layers: {
      Ground: layer((x, y) => groundAt(plan, x, y)),
      Details: layer((x, y) => bridgeAt(plan, x, y) ?? pick(ornaments[plan.at(x, y)], x, y)),
      Obstacles: obstacles,
      Above: above,
      Collision: layer((x, y) => (isWall(x, y) ? tiles.collision : undefined)),
    },
    markers: cells
      .filter(({ glyph }) => glyph in markerNames)
      .map(({ glyph, x, y }) => ({ name: markerNames[glyph], x, y })),
  };
}

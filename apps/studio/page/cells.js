// Cells, and edits to them. A cell is a byte of flags, as in cells.cpp.

export const WALL = 1;
export const LOCK = 2;
export const START = 4;
export const FINISH = 8;
export const FIRE = 16;
export const MARKERS = START | FINISH | FIRE;

/** @typedef {[number, number]} Point */
/** @typedef {number[]} Runs Stretches of a row: x, y and length, one after another. */
/**
 * @typedef {object} Grid
 * @property {number} width
 * @property {Point} origin The editor's name for the top left cell.
 * @property {Uint8Array<ArrayBuffer>} cells
 */
/**
 * In the editor's coordinates, which keep their meaning when a map grows.
 * @typedef {[x: number, y: number, before: number, after: number]} Edit
 */

/** The index of the cell that the editor calls x,y, or -1. @param {Grid} grid @param {number[]} at */
export function locate({ width, origin, cells }, [x, y]) {
  const [column, row] = [x - origin[0], y - origin[1]];
  const index = row * width + column;
  return column >= 0 && column < width && index >= 0 && index < cells.length ? index : -1;
}

/** The editor's name for a cell. @param {Grid} grid @param {number} index @returns {Point} */
export const nameOf = ({ width, origin }, index) => [
  (index % width) + origin[0],
  Math.floor(index / width) + origin[1],
];

/** @param {Grid} grid @param {number} flags */
export function indexesWith({ cells }, flags) {
  const found = [];
  for (let index = 0; index < cells.length; index++) if (cells[index] & flags) found.push(index);
  return found;
}

/** @param {Runs} runs @param {(x: number, y: number, length: number) => void} visit */
export function forEachRun(runs, visit) {
  for (let i = 0; i < runs.length; i += 3) visit(runs[i], runs[i + 1], runs[i + 2]);
}

/** @param {Runs} runs @param {Point} cell */
export const runsHold = (runs, [x, y]) =>
  runs.some((left, i) => i % 3 === 0 && runs[i + 1] === y && x >= left && x < left + runs[i + 2]);

/** The bytes of a text level. They are made here so that they outlive the server. @param {Grid} grid */
export function toText({ width, cells }) {
  /** @type {[number, string][]} */
  const glyphs = [
    [START, "S"],
    [FINISH, "F"],
    [FIRE, "*"],
    [WALL | LOCK, "X"],
    [WALL, "#"],
    [LOCK, "_"],
    [0, "."],
  ];
  const table = Uint8Array.from({ length: 256 }, (_, cell) =>
    Number(glyphs.find(([flags]) => (cell & flags) === flags)?.[1].charCodeAt(0)),
  );
  const text = new Uint8Array(cells.length + cells.length / width).fill("\n".charCodeAt(0));
  cells.forEach((cell, index) => (text[index + Math.floor(index / width)] = table[cell]));
  return text;
}

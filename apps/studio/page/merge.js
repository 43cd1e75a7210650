// Carrying unsaved edits over to a level that has changed under them.
import { FINISH, indexesWith, locate, LOCK, MARKERS, nameOf, START, WALL } from "./cells.js";

/** @typedef {import("./cells.js").Edit} Edit */
/**
 * @typedef {object} Terms
 * @property {Uint8Array} held No edit may change the wall of such a cell.
 * @property {import("./cells.js").Point[]} written Where saves have changed the wall.
 * @property {import("./level.js").Settings} [stored] Unknown just after a save.
 */
/** @typedef {import("./cells.js").Grid & Terms} Reading */
/**
 * @typedef {object} Work
 * @property {Edit[]} edits Also, as edits that change nothing, the markers that were left alone.
 * @property {Edit[]} clashes Those that wait for the user's word.
 * @property {string} [size] Of the level that it was done on.
 */

/** @param {string[] | undefined} one @param {string[] | undefined} other */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {Reading} level @param {Edit} edit */
export function canTake(level, edit) {
  const index = locate(level, edit);
  return index >= 0 && !(level.held[index] && (level.cells[index] ^ edit[3]) & WALL);
}

/** @param {Reading} level @param {Edit} edit */
function isDone(level, edit) {
  const [index, before, after] = [locate(level, edit), edit[2], edit[3]];
  return before === after || (index >= 0 && !((level.cells[index] ^ after) & (before ^ after)));
}

/**
 * If both sides have placed this marker, the edits that would take away the other side's.
 * @param {Edit[]} edits @param {Reading} level @param {number} flag
 * @returns {Edit[]}
 */
function rivalMarkers(edits, level, flag) {
  if (!edits.some(([, , before, after]) => ~before & after & flag)) return [];
  const known = new Set(
    edits.filter(([, , before, after]) => (before | after) & flag).map((at) => locate(level, at)),
  );
  return indexesWith(level, flag)
    .filter((index) => !known.has(index))
    .map((index) => [...nameOf(level, index), level.cells[index], level.cells[index] & ~flag]);
}

/**
 * An edit clashes if its cell has changed in another way, is gone, or can no longer take it.
 * @param {Work} work @param {Reading} level
 * @returns {Work} The edits that still have to be made, and all the clashes.
 */
export function replay({ edits, clashes }, level) {
  const rivals = [START, FINISH].flatMap((flag) =>
    rivalMarkers([...edits, ...clashes], level, flag),
  );
  let contested = rivals.reduce((flags, [, , before, after]) => flags | (before ^ after), 0);
  const left = edits.filter((edit) => !isDone(level, edit));
  /** @param {Edit} edit */
  const fits = (edit) =>
    canTake(level, edit) && !((level.cells[locate(level, edit)] ^ edit[2]) & ~(edit[2] ^ edit[3]));
  // A marker moves whole or not at all.
  for (const edit of left) if (!fits(edit)) contested |= (edit[2] ^ edit[3]) & (START | FINISH);
  /** @param {Edit} edit */
  const isFree = (edit) => fits(edit) && !((edit[2] ^ edit[3]) & contested);
  return {
    edits: left.filter(isFree),
    clashes: [
      ...rivals,
      ...clashes.filter((edit) => !isDone(level, edit)),
      ...left.filter((edit) => !isFree(edit)),
    ],
  };
}

/**
 * The edits for a reading with other settings. Walls that the user has saved stay too, though
 * their tiles may no longer count as walls, and every other cell is as it was before any save.
 * @param {Edit[]} edits @param {Reading} older @param {Reading} newer
 */
export function withSavedWalls(edits, older, newer) {
  const byCell = new Map(edits.map((edit) => [String(edit.slice(0, 2)), edit]));
  /** @param {Reading} reading @returns {Edit[]} */
  const writtenIn = (reading) =>
    reading.written.map((cell) => {
      const value = reading.cells[locate(reading, cell)];
      return byCell.get(String(cell)) ?? [...cell, value, value];
    });
  for (const [x, y, before, after] of writtenIn(older))
    byCell.set(String([x, y]), [x, y, before ^ WALL, after]);
  for (const [x, y, before, after] of writtenIn(newer)) {
    if ((before ^ after) & WALL) continue;
    const wall = newer.cells[locate(newer, [x, y])] & WALL;
    const first = after & MARKERS ? 0 : wall ^ WALL;
    byCell.set(String([x, y]), [x, y, (before & ~WALL) | wall, (after & ~WALL) | first]);
  }
  return [...byCell.values()];
}

/**
 * Whether any of a step's cells or settings differs between two readings. Locks come and go with
 * objects and markers, and do not count.
 * @param {import("./board.js").Step} step @param {Reading} older @param {Reading} newer
 */
export const isDisturbed = ({ edits, settings = {} }, older, newer) =>
  Object.keys(settings).some(
    (name) => older.stored && !isSame(older.stored[name], newer.stored?.[name]),
  ) ||
  edits.some((edit) => {
    const [was, is] = [locate(older, edit), locate(newer, edit)];
    return was < 0 || is < 0 || (older.cells[was] ^ newer.cells[is]) & ~LOCK;
  });

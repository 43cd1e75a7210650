// Carrying unsaved edits over to a level that has changed under them.
import { FINISH, indexesWith, locate, LOCK, nameOf, START, WALL } from "./cells.js";

/** @typedef {import("./cells.js").Edit} Edit */
/** @typedef {import("./cells.js").Grid & {held: Uint8Array}} Reading No edit may change a held cell's wall. */
/**
 * @typedef {object} Work
 * @property {Edit[]} edits Also, as edits that change nothing, the markers that were left alone.
 * @property {Edit[]} clashes Those that wait for the user's word.
 */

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
 * Whether any of these cells differs between two readings. Locks come and go with objects and
 * markers, and do not count.
 * @param {Edit[]} edits @param {Reading} older @param {Reading} newer
 */
export const isDisturbed = (edits, older, newer) =>
  edits.some((edit) => {
    const [was, is] = [locate(older, edit), locate(newer, edit)];
    return was < 0 || is < 0 || (older.cells[was] ^ newer.cells[is]) & ~LOCK;
  });

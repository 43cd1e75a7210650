// What each tool does to a cell. No brush can put a marker on a wall or on another marker.
import { board } from "./board.js";
import { FINISH, FIRE, LOCK, MARKERS, START, WALL } from "./cells.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {(index: number) => unknown} Brush */

/** Carries a marker: the one at `from` alone, or with no `from`, all that there are. @param {number} flag @param {number} [from] @returns {Brush} */
export function carry(flag, from) {
  let carried =
    from === undefined ? [...board.marked].filter((index) => board.cells[index] & flag) : [from];
  return (index) => {
    if (board.cells[index] & (WALL | MARKERS) && !carried.includes(index)) return;
    for (const old of carried) if (old !== index) board.set(old, board.cells[old] & ~flag);
    board.set(index, board.cells[index] | flag);
    carried = [index];
  };
}

/**
 * @param {number} flags @param {number} value What they become.
 * @param {number} barred The flags of the cells that are passed over.
 * @returns {Brush}
 */
const setting = (flags, value, barred) => (index) => {
  const cell = board.cells[index];
  const after = (cell & ~flags) | value;
  const isHeld = board.base.held[index] && ((cell ^ after) & WALL || cell & ~after & LOCK);
  if (!(cell & barred) && !isHeld) board.set(index, after);
};

/** By the tool's name. Each is given the first cell of the stroke. @type {Record<string, (first: number) => Brush>} */
export const BRUSHES = {
  wall: () => setting(WALL, WALL, MARKERS | LOCK),
  floor: () => setting(WALL | FIRE, 0, LOCK),
  lock: () => setting(LOCK, LOCK, MARKERS),
  unlock: () => setting(LOCK, 0, MARKERS),
  fire: (first) => setting(FIRE, ~board.cells[first] & FIRE, WALL | START | FINISH),
  start: () => carry(START),
  finish: () => carry(FINISH),
};

/** Steps along one axis at a time, so that a quick stroke leaves no gap or pinch. @param {Point} from @param {Point} to @param {Brush} brush */
export function paintLine([x, y], to, brush) {
  const [across, down] = [Math.abs(to[0] - x), Math.abs(to[1] - y)];
  for (let i = 0, j = 0; ;) {
    if (board.contains([x, y])) brush(board.indexOf([x, y]));
    if (i === across && j === down) break;
    if (j === down || (i < across && (i + 0.5) * down < (j + 0.5) * across))
      [x, i] = [x + Math.sign(to[0] - x), i + 1];
    else [y, j] = [y + Math.sign(to[1] - y), j + 1];
  }
  board.announce("cells");
}

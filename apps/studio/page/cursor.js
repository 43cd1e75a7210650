// The cell that the pointer or the keyboard is on, and what the footer says of it.
import { board } from "./board.js";
import { camera } from "./camera.js";
import { FINISH, FIRE, LOCK, nameOf, START, WALL } from "./cells.js";
import { element } from "./dom.js";
import { level } from "./level.js";
import { rulesAt } from "./rule-marks.js";
import { draw, scene } from "./scene.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {(index: number) => string | undefined} Describer An overlay's value, in words. */

const FLAG_NAMES = Object.entries({ start: START, finish: FINISH, fire: FIRE, locked: LOCK });

/** @type {Describer | undefined} */
let overlayValue;

/** @param {Point} cell */
function describe(cell) {
  const index = board.indexOf(cell);
  const flags = board.cells[index];
  return [
    String(nameOf(board, index)),
    flags & WALL ? "wall" : "floor",
    scene.proposal?.cells.some((each) => board.indexOf(each) === index) &&
      `proposed as ${flags & WALL ? "floor" : "a wall"}`,
    ...FLAG_NAMES.filter(([, flag]) => flags & flag).map(([name]) => name),
    board.base.held[index] && "held by a rule",
    overlayValue?.(index),
    ...(level.report ? rulesAt(level.report.rules, cell) : []),
  ];
}

/** @param {Point | undefined} cell */
export function moveCursor(cell) {
  scene.cursor = cell && board.contains(cell) ? cell : undefined;
  element("cursor").textContent = scene.cursor
    ? describe(scene.cursor).filter(Boolean).join(" · ")
    : "";
  draw();
}

/** @param {Describer} [valueAt] */
export function describeWith(valueAt) {
  overlayValue = valueAt;
  moveCursor(scene.cursor);
}

/** The nearest cell of the map. @param {Point} cell @returns {Point} */
export const clamped = ([x, y]) => [
  Math.min(Math.max(x, 0), board.width - 1),
  Math.min(Math.max(y, 0), board.height - 1),
];

/** The cursor, unless it is out of sight. */
export const cursorInView = () =>
  scene.cursor && camera.sees(scene.cursor) ? scene.cursor : undefined;

/** @param {Point} cell */
export function visit(cell) {
  camera.visit(cell);
  moveCursor(cell);
}

/** @type {Point | undefined} */
let toured;

/** Goes to the next of some cells, or the one before. @param {Point[]} cells @param {1 | -1} by @returns {number} Its place among them. */
export function tour(cells, by) {
  const at = cells.findIndex((cell) => String(cell) === String(toured));
  const next = (at < 0 && by < 0 ? cells.length - 1 : at + by + cells.length) % cells.length;
  toured = cells[next];
  if (toured) visit(toured);
  return next;
}

board.addEventListener("cells", () => moveCursor(scene.cursor));

// Draws the rules of movement and the places, and names those on a cell.
import { camera, transformed } from "./camera.js";
import { forEachRun, runsHold } from "./cells.js";
import {
  INK,
  screen,
  sized,
  strokeCased,
  trace,
  traceArrowhead,
  traceCells,
  write,
} from "./pen.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {import("./cells.js").Runs} Runs */
/** @typedef {import("./level.js").Rules} Rules */
/** @typedef {{cells: Runs, colour: string, label: string, name: string}} Area */

/** Labels are left out below this many pixels to a cell. */
const LABELLED = 12;
/** A cell's corners, clockwise, so that side N runs from corner N to the next. @type {Point[]} */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];
const SIDES = ["top", "right", "bottom", "left"];

/** @param {Rules} rules @returns {Area[]} */
function areasOf({ terrain, links, keys, waypoints, places }) {
  /** @type {(cells: Runs, colour: string, label: string, name?: string) => Area} */
  const area = (cells, colour, label, name = label) => ({ cells, colour, label, name });
  return [
    ...terrain.map(({ cells, factor }) => area(cells, "#b5651d", `×${factor}`, `costs ×${factor}`)),
    ...links.flatMap(({ from, to }) => [
      area(from, "#0e9aa7", "", "a link leaves here"),
      area(to, "#0e9aa7", "", "a link arrives here"),
    ]),
    ...keys.flatMap(({ cells, doors }, i) => [
      area(cells, "#c9a100", `key ${i + 1}`),
      area(doors, "#c9a100", `door ${i + 1}`),
    ]),
    ...waypoints.map((cells, i) => area(cells, "#1d5fd0", `via ${i + 1}`)),
    ...places.map(({ cells, name }) => area(cells, "#19a05a", name, `the place “${name}”`)),
  ];
}

/** @param {Rules} rules @returns {[import("./level.js").Border[], string, string][]} With a colour and a name. */
const bordersOf = ({ no_entry, no_exit, fences }) => [
  [no_entry, "#d62828", "no entry at the"],
  [no_exit, "#7b2fbf", "no exit at the"],
  [fences, "#6b3e14", "a fence at the"],
];

/** @param {import("./level.js").Border} border @param {number} reach From the cell's middle, in cells. */
function traceBorder([x, y, side], reach) {
  const ends = [CORNERS[side], CORNERS[(side + 1) % 4]];
  trace(
    ends.map(([dx, dy]) =>
      transformed(camera.matrix, [x + 0.5 + dx * reach, y + 0.5 + dy * reach]),
    ),
  );
}

/** @param {Rules["links"][number]} link */
function drawLink({ from, to }) {
  if (from.length === 0 || to.length === 0) return;
  const [tail, head] = [camera.pixelOf([from[0], from[1]]), camera.pixelOf([to[0], to[1]])];
  screen.beginPath();
  trace([tail, head]);
  screen.setLineDash([2, 6]);
  strokeCased("#0e9aa7", 2);
  screen.setLineDash([]);
  screen.beginPath();
  traceArrowhead(head, sized(0.15, 4), Math.atan2(head[1] - tail[1], head[0] - tail[0]));
  strokeCased("#0e9aa7", 2);
}

/** @param {Rules} rules */
export function drawRules(rules) {
  const { top, bottom } = camera.cellsInView;
  for (const { cells, colour } of areasOf(rules)) {
    screen.beginPath();
    forEachRun(cells, (x, y, length) => y >= top && y < bottom && traceCells(x, y, length));
    Object.assign(screen, { fillStyle: `${colour}70` }).fill();
  }
  for (const [borders, colour] of bordersOf(rules)) {
    screen.beginPath();
    for (const border of borders) {
      if (camera.sees([border[0], border[1]], camera.scale))
        traceBorder(border, borders === rules.fences ? 0.5 : 0.4);
    }
    if (camera.scale >= LABELLED) strokeCased(colour, sized(0.08, 2));
    else Object.assign(screen, { strokeStyle: colour, lineWidth: 1 }).stroke();
  }
  rules.links.forEach(drawLink);
}

/** @param {Rules} rules */
export function drawLabels(rules) {
  for (const { cells, label } of camera.scale >= LABELLED ? areasOf(rules) : []) {
    if (label && cells.length > 0 && camera.sees([cells[0], cells[1]]))
      write(label, camera.pixelOf([cells[0] + (cells[2] - 1) / 2, cells[1]]), 11, INK);
  }
}

/** @param {Rules} rules @param {Point} cell */
export const rulesAt = (rules, cell) => [
  ...new Set([
    ...areasOf(rules)
      .filter(({ cells }) => runsHold(cells, cell))
      .map(({ name }) => name),
    ...bordersOf(rules).flatMap(([borders, , name]) =>
      borders
        .filter(([x, y]) => x === cell[0] && y === cell[1])
        .map(([, , side]) => `${name} ${SIDES[side]}`),
    ),
  ]),
];

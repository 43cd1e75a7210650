// Draws what lies on the cells: the route, the markers, and what wants the user's eye.
import { board } from "./board.js";
import { camera } from "./camera.js";
import { FINISH, START, WALL } from "./cells.js";
import {
  INK,
  PAPER,
  screen,
  sized,
  strokeCased,
  trace,
  traceArrowhead,
  traceBox,
  traceCells,
  write,
} from "./pen.js";
import { scene } from "./scene.js";

/** @typedef {import("./cells.js").Point} Point */

/** More marks of one kind than this keep to the size of a cell, or they would hide the map. */
const CROWD = 40;
/** Below this many pixels to a cell, lines are thin and skip points. */
const SMALL = 4;
/** style.css has the same, for the legend. */
export const [ADDED, REMOVED, CLASH] = ["#ffc20a", "#35e0ff", "#ff3b6b"];

/** A start or a finish is drawn, and grabbed, within this many pixels. */
export function markerRadius() {
  const ends = [...board.marked].filter((index) => board.cells[index] & (START | FINISH));
  return sized(0.4, ends.length > CROWD ? 0 : 7);
}

/** @param {Point[]} route */
export function drawRoute(route) {
  const slack = sized(2, 8);
  screen.beginPath();
  /** @type {Point | undefined} */
  let last;
  for (const cell of route) {
    const apart = last ? Math.abs(cell[0] - last[0]) + Math.abs(cell[1] - last[1]) : Infinity;
    if (apart * camera.scale < SMALL) continue;
    const isSeen = camera.sees(cell, slack);
    if (isSeen) screen[last ? "lineTo" : "moveTo"](...camera.pixelOf(cell));
    last = isSeen ? cell : undefined;
  }
  if (camera.scale >= SMALL) strokeCased("#c22e0f", sized(0.16, 2.5));
  else Object.assign(screen, { strokeStyle: "#e0330f", lineWidth: 1.5 }).stroke();
}

export function drawMarkers() {
  const [endRadius, fireRadius] = [markerRadius(), sized(0.45, board.marked.size > CROWD ? 0 : 7)];
  for (const index of board.marked) {
    const [cell, flags] = [board.pointOf(index), board.cells[index]];
    if (!camera.sees(cell, endRadius)) continue;
    const [pixel, isEnd] = [camera.pixelOf(cell), flags & (START | FINISH)];
    screen.beginPath();
    if (isEnd) traceBox(pixel, endRadius, flags & START ? 1 : 0);
    else traceArrowhead(pixel, fireRadius, -Math.PI / 2);
    screen.fillStyle = flags & START ? "#00795a" : flags & FINISH ? "#14479e" : "#e85d04";
    screen.fill();
    Object.assign(screen, { strokeStyle: PAPER, lineWidth: (isEnd ? endRadius : fireRadius) / 6 });
    screen.stroke();
    if (isEnd && endRadius >= 6) write(flags & START ? "S" : "F", pixel, 1.3 * endRadius);
  }
  if (!scene.run?.player) return;
  screen.beginPath();
  traceBox(camera.pixelOf(scene.run.player), sized(0.18, 3), 1);
  strokeCased("#00795a", sized(0.36, 6));
}

export function drawViolations() {
  const isCrowded = scene.violations.length > CROWD;
  if (isCrowded && camera.scale < SMALL) return;
  const reach = sized(0.16, isCrowded ? 0 : 4);
  screen.beginPath();
  for (const { rule, ...at } of scene.violations) {
    if (rule === "reachable") continue;
    const shift = rule === "pinch" ? 0.5 : 0;
    const [x, y] = camera.pixelOf([at.x + shift, at.y + shift]);
    for (const side of [-reach, reach]) {
      trace([
        [x - reach, y - side],
        [x + reach, y + side],
      ]);
    }
  }
  strokeCased("#b0157e", reach / 2);
}

/** @param {Point[]} cells @param {string} colour @param {number} rounding */
export function drawRings(cells, colour, rounding) {
  const radius = sized(0.56, cells.length > CROWD ? 3 : 9);
  screen.beginPath();
  for (const cell of cells)
    if (camera.sees(cell, radius)) traceBox(camera.pixelOf(cell), radius, rounding);
  strokeCased(colour, sized(0.07, 2.5), INK);
}

/** @param {Point[]} cells */
export function drawProposal(cells) {
  const isWall = (/** @type {Point} */ cell) => board.cells[board.indexOf(cell)] & WALL;
  drawRings(cells.filter(isWall), REMOVED, 1);
  drawRings(
    cells.filter((cell) => !isWall(cell)),
    ADDED,
    0,
  );
}

/** @param {Point[]} cells @param {string} colour */
export function outlineCells(cells, colour) {
  screen.beginPath();
  for (const cell of cells) traceCells(...cell);
  strokeCased(colour, 2);
}

/** Arrows at the edge of the window, one for each direction in which cells lie. @param {Point[]} cells @param {string} colour */
export function pointTo(cells, colour) {
  const [DIRECTIONS, INSET] = [16, 18];
  const [left, top] = camera.middle;
  /** @type {Map<number, {angle: number, count: number}>} */
  const arrows = new Map();
  for (const cell of cells.filter((each) => !camera.sees(each))) {
    const [x, y] = camera.pixelOf(cell);
    const angle = Math.atan2(y - top, x - left);
    const direction = Math.round((angle / Math.PI / 2 + 1) * DIRECTIONS) % DIRECTIONS;
    arrows.set(direction, { angle, count: (arrows.get(direction)?.count ?? 0) + 1 });
  }
  for (const { angle, count } of arrows.values()) {
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const reach = Math.min((left - INSET) / Math.abs(dx), (top - INSET) / Math.abs(dy));
    /** @param {number} back @returns {Point} */
    const along = (back) => [left + dx * (reach - back), top + dy * (reach - back)];
    screen.beginPath();
    traceArrowhead(along(0), 13, angle);
    Object.assign(screen, { fillStyle: colour }).fill();
    Object.assign(screen, { strokeStyle: INK, lineWidth: 1.5 }).stroke();
    write(String(count), along(24), 13, INK);
  }
}

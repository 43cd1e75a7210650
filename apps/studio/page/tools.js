// Strokes, by pointer and by keyboard.
import { ask } from "./api.js";
import { showNews } from "./banner.js";
import { board } from "./board.js";
import { BRUSHES, carry, paintLine } from "./brushes.js";
import { camera, canvas } from "./camera.js";
import { FINISH, START } from "./cells.js";
import { clamped, cursorInView, moveCursor } from "./cursor.js";
import { choose, chosen, messageOf, radios } from "./dom.js";
import { level, onRead } from "./level.js";
import { markerRadius } from "./marks.js";
import { scene } from "./scene.js";
import { changeSettings } from "./settings.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {(index: number) => unknown} Brush */

/** Pixels for each unit of a wheel's `deltaMode`: a pixel, a line, a page. */
const WHEEL_UNITS = [1, 33, 500];
/** Pixels of scrolling that zoom by a factor of e. */
const WHEEL_REACH = 500;

/** @param {number} first @returns {Brush} */
function brushAt(first) {
  const tool = chosen("tool");
  if (tool === "fire") choose("overlay", "fire");
  return tool === "pick"
    ? (index) => scene.picked.push(board.pointOf(index))
    : BRUSHES[tool](first);
}

function endStroke() {
  board.commit();
  const points = scene.picked.splice(0);
  if (points.length === 0) return;
  changeSettings(() => ask("pick", { points })).then(
    () => showNews(""),
    (error) => showNews(`The walls stay as they were: ${messageOf(error)}.`),
  );
}

/** The start or finish that is drawn under a pixel. @param {Point} pixel */
function markerAt([x, y]) {
  const under = board.indexOf(camera.cellAt([x, y]));
  let [nearest, reach] = [-1, markerRadius() + 1];
  for (const index of board.marked) {
    if (!(board.cells[index] & (START | FINISH))) continue;
    const [left, top] = camera.pixelOf(board.pointOf(index));
    const apart = Math.max(Math.abs(left - x), Math.abs(top - y));
    if (index === under && board.contains(camera.cellAt([x, y]))) return index;
    if (apart <= reach) [nearest, reach] = [index, apart];
  }
  return nearest;
}

/** @param {Point} pixel @param {number} button @returns {(pixel: Point) => void} */
function beginDrag(pixel, button) {
  const pans = button !== 0 || chosen("tool") === "pan" || !level.report;
  const marker = pans ? -1 : markerAt(pixel);
  if (pans || (marker < 0 && !board.contains(camera.cellAt(pixel))))
    return (next) => (camera.pan(next[0] - pixel[0], next[1] - pixel[1]), (pixel = next));

  let cell = marker < 0 ? camera.cellAt(pixel) : board.pointOf(marker);
  const brush =
    marker < 0
      ? brushAt(board.indexOf(cell))
      : carry(board.cells[marker] & START || FINISH, marker);
  // A marker that is larger than its cell keeps its place under the pointer.
  const isBeside = String(cell) !== String(camera.cellAt(pixel));
  const [dx, dy] = camera.pixelOf(cell).map((at, axis) => (isBeside ? at - pixel[axis] : 0));
  return ([x, y]) => paintLine(cell, (cell = camera.cellAt([x + dx, y + dy])), brush);
}

/** @param {MouseEvent} event @returns {Point} */
function pixelOf({ clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/** @type {{pointer: number, move: (pixel: Point) => void} | undefined} */
let drag;

canvas.addEventListener("pointerdown", (event) => {
  if (drag) return;
  canvas.setPointerCapture(event.pointerId);
  drag = { pointer: event.pointerId, move: beginDrag(pixelOf(event), event.button) };
  drag.move(pixelOf(event));
});
canvas.addEventListener("pointermove", (event) => {
  const pixel = pixelOf(event);
  if (drag?.pointer === event.pointerId) drag.move(pixel);
  else canvas.style.cursor = chosen("tool") === "pan" || markerAt(pixel) >= 0 ? "grab" : "";
  moveCursor(camera.cellAt(pixel));
});
for (const name of /** @type {const} */ (["pointerup", "lostpointercapture"])) {
  canvas.addEventListener(name, (event) => {
    if (drag?.pointer !== event.pointerId) return;
    drag = undefined;
    endStroke();
  });
}
canvas.addEventListener("pointerleave", () => moveCursor(undefined));
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    camera.zoom(
      Math.exp((-WHEEL_UNITS[event.deltaMode] * event.deltaY) / WHEEL_REACH),
      pixelOf(event),
    );
  },
  { passive: false },
);

/** A cursor that is out of sight first comes to the middle of the view. @param {Point} step */
export function stepCursor([dx, dy]) {
  const from = cursorInView();
  const to = clamped(from ? [from[0] + dx, from[1] + dy] : camera.cellAt(camera.middle));
  moveCursor(to);
  camera.reveal(to);
}

export function paintAtCursor() {
  const cell = cursorInView();
  if (!cell || chosen("tool") === "pan") return stepCursor([0, 0]);
  paintLine(cell, cell, brushAt(board.indexOf(cell)));
  endStroke();
}

onRead((report) => {
  if (level.isNew) drag = undefined;
  /** @type {Record<string, boolean>} */
  const barred = { wall: report.needs_walls, floor: report.needs_walls, pick: !report.has_layers };
  for (const tool of radios("tool")) tool.disabled = barred[tool.value] ?? false;
  const usual = !report.needs_walls ? "wall" : report.has_layers ? "pick" : "pan";
  if (barred[chosen("tool")] || (level.isNew && chosen("tool") === "pick")) choose("tool", usual);
});

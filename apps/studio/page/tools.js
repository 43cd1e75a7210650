// Painting, by pointer and by keyboard.
import { board, FINISH, FIRE, LOCK, MARKERS, START, WALL } from "./board.js";
import { chosen, element } from "./dom.js";
import { canvas, cellAt, draw, pan, reveal, scene, zoom } from "./view.js";

/** @typedef {import("./board.js").Point} Point */
/** @typedef {(index: number) => void} Brush */

/** Carries a marker: the one at `from` alone, or with no `from`, all that there are. @param {number} flag @param {number} [from] @returns {Brush} */
function carry(flag, from) {
  let held =
    from === undefined ? [...board.marked].filter((index) => board.cells[index] & flag) : [from];
  return (index) => {
    if (board.cells[index] & WALL || (from !== undefined && board.cells[index] & flag)) return;
    for (const old of held) board.set(old, board.cells[old] & ~flag);
    board.set(index, board.cells[index] | flag);
    held = [index];
  };
}

/** A stroke that begins on a lock or a fire erases them. @param {string} tool @param {number} first @returns {Brush} */
function brushFor(tool, first) {
  const cells = board.cells;
  if (tool === "start" || tool === "finish") return carry(tool === "start" ? START : FINISH);
  if (tool === "wall")
    return (index) => cells[index] & (MARKERS | LOCK) || board.set(index, cells[index] | WALL);
  if (tool === "floor")
    return (index) => cells[index] & LOCK || board.set(index, cells[index] & ~(WALL | FIRE));
  const flag = tool === "lock" ? LOCK : FIRE;
  const value = ~cells[first] & flag;
  return (index) =>
    (flag === FIRE && cells[index] & WALL) || board.set(index, (cells[index] & ~flag) | value);
}

/** Steps along one axis at a time, so that a quick stroke leaves no gap or pinch. @param {Point} from @param {Point} to @param {Brush} brush */
function paintLine([x, y], to, brush) {
  const [across, down] = [Math.abs(to[0] - x), Math.abs(to[1] - y)];
  for (let i = 0, j = 0; ;) {
    if (board.contains([x, y])) brush(board.indexOf([x, y]));
    if (i === across && j === down) break;
    if (j === down || (i < across && (i + 0.5) * down < (j + 0.5) * across))
      [x, i] = [x + Math.sign(to[0] - x), i + 1];
    else [y, j] = [y + Math.sign(to[1] - y), j + 1];
  }
  board.announce();
}

/** @param {Point} cell */
function moveCursor(cell) {
  scene.cursor = board.contains(cell) ? cell : undefined;
  element("cursor").textContent = scene.cursor
    ? `${cell[0] + board.origin[0]},${cell[1] + board.origin[1]}`
    : "";
  draw();
}

/** @type {((event: PointerEvent) => void) | undefined} */
let drag;

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  let last = cellAt(event);
  if (event.button !== 0 || chosen("tool") === "pan" || !board.contains(last)) {
    drag = ({ movementX, movementY }) => pan(movementX, movementY);
    return;
  }
  const first = board.indexOf(last);
  const marker = board.cells[first] & START || board.cells[first] & FINISH;
  const brush = marker ? carry(marker, first) : brushFor(chosen("tool"), first);
  drag = (next) => paintLine(last, (last = cellAt(next)), brush);
  drag(event);
});
canvas.addEventListener("pointermove", (event) => {
  drag?.(event);
  moveCursor(cellAt(event));
});
canvas.addEventListener("lostpointercapture", () => {
  drag = undefined;
  board.commit();
});
canvas.addEventListener("pointerleave", () => moveCursor([-1, -1]));
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener(
  "wheel",
  (event) => {
    event.preventDefault();
    zoom(Math.exp(-event.deltaY / 500), event.offsetX, event.offsetY);
  },
  { passive: false },
);

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

canvas.addEventListener("keydown", (event) => {
  const step = ARROWS[event.key];
  if (!board.width || (!step && event.key !== " " && event.key !== "Enter")) return;
  event.preventDefault();
  if (step && (event.shiftKey || chosen("tool") === "pan"))
    return pan(-64 * step[0], -64 * step[1]);
  const here = scene.cursor ?? [0, 0];
  /** @type {Point} */
  const there = step ? [here[0] + step[0], here[1] + step[1]] : here;
  if (!board.contains(there)) return;
  moveCursor(there);
  reveal(there);
  if (step || chosen("tool") === "pan") return;
  paintLine(there, there, brushFor(chosen("tool"), board.indexOf(there)));
  board.commit();
});

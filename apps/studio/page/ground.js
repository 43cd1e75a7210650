// Draws the cells: walls, an overlay's colours, and locks over both. Each is a bitmap with a pixel
// to a cell, so panning costs a scaled copy however large the map is.
import { drawArt, showsArt } from "./art.js";
import { board } from "./board.js";
import { camera } from "./camera.js";
import { LOCK, WALL } from "./cells.js";
import { control, offscreen } from "./dom.js";
import { scene } from "./scene.js";

/** Colours are 0xRRGGBBAA. Over art, a wall is a shade and an overlay is a wash. */
const [FLOOR, STONE, SHADE, CLEAR] = [0xf3f0e8ff, 0x2c313dff, 0x10122066, 0];
const WASH = 0xb8;
/** From this many pixels to a cell, walls over art are outlined, since a shade is lost on dark art. */
const OUTLINED = 6;

const [cells, locks, hatching] = [offscreen(), offscreen(), offscreen()];
const hatch = makeHatch();
/** What the bitmaps were last painted from. @type {unknown[]} */
let painted = [];
let hasLocks = false;
/** The view and the locks that the hatching was last drawn for. */
let hatched = "";

function makeHatch() {
  const tile = offscreen();
  Object.assign(tile.canvas, { width: 8, height: 8 });
  Object.assign(tile, { fillStyle: "#9b7bf040" }).fillRect(0, 0, 8, 8);
  Object.assign(tile, { strokeStyle: "#7b4be0", lineWidth: 1.5 });
  tile.stroke(new Path2D("M-1 9L9 -1M-1 1L1 -1M7 9L9 7"));
  return /** @type {CanvasPattern} */ (tile.createPattern(tile.canvas, "repeat"));
}

const showsWalls = () => control("show-walls").checked;

/** @param {import("./scene.js").Tint | undefined} tint */
function palette(tint) {
  const [floor, wall] = showsArt() ? [CLEAR, showsWalls() ? SHADE : CLEAR] : [FLOOR, STONE];
  const alpha = showsArt() ? WASH : 0xff;
  return (/** @type {number} */ index, /** @type {number} */ cell) => {
    const colour = tint?.(index);
    return colour === undefined ? (cell & WALL ? wall : floor) : (colour << 8) | alpha;
  };
}

/** @param {CanvasRenderingContext2D} bitmap @param {(index: number, cell: number) => number} colourOf */
function paintAll(bitmap, colourOf) {
  Object.assign(bitmap.canvas, { width: board.width, height: board.height });
  const image = bitmap.createImageData(board.width, board.height);
  const pixels = new DataView(image.data.buffer);
  const all = board.cells;
  for (let index = 0; index < all.length; index++)
    pixels.setUint32(4 * index, colourOf(index, all[index]));
  bitmap.putImageData(image, 0, 0);
}

/** @param {CanvasRenderingContext2D} bitmap @param {number} index @param {number} colour */
function paintOne(bitmap, index, colour) {
  bitmap.fillStyle = `#${(colour >>> 0).toString(16).padStart(8, "0")}`;
  bitmap.clearRect(...board.pointOf(index), 1, 1);
  bitmap.fillRect(...board.pointOf(index), 1, 1);
}

/** @param {number} _index @param {number} cell */
const lockMask = (_index, cell) => (cell & LOCK ? 0xff : CLEAR);

/** @param {Set<number>} flipped */
function updateBitmaps(flipped) {
  const sources = [board.cells, scene.tint, showsArt(), showsWalls()];
  const isNewBoard = painted[0] !== board.cells;
  if (sources.some((source, i) => source !== painted[i])) paintAll(cells, palette(scene.tint));
  painted = sources;
  const hadLocks = hasLocks && !isNewBoard;
  hasLocks = isNewBoard
    ? board.cells.some((cell) => cell & LOCK)
    : hasLocks || [...board.stale].some((index) => board.cells[index] & LOCK);
  if (hasLocks && !hadLocks) paintAll(locks, lockMask);

  const plain = palette(undefined);
  for (const index of board.stale) {
    if (index >= board.cells.length) continue;
    paintOne(cells, index, plain(index, board.cells[index]));
    if (hasLocks) paintOne(locks, index, lockMask(index, board.cells[index]));
  }
  board.stale.clear();
  const tinted = palette(scene.tint);
  for (const index of wereFlipped)
    if (!isNewBoard) paintOne(cells, index, tinted(index, board.cells[index]));
  for (const index of flipped) paintOne(cells, index, plain(index, board.cells[index] ^ WALL));
  wereFlipped = flipped;
}
/** @type {Set<number>} */
let wereFlipped = new Set();

/** @param {CanvasRenderingContext2D} screen @param {Set<number>} flipped */
function outlineWalls(screen, flipped) {
  const { left, top, right, bottom } = camera.cellsInView;
  const wallAt = (/** @type {number} */ index) =>
    (board.cells[index] & WALL) ^ Number(flipped.has(index));
  screen.beginPath();
  for (let y = top; y < bottom; y++) {
    for (let x = left, index = y * board.width + x; x < right; x++, index++) {
      const [isLeftEdge, isTopEdge] = [
        x > 0 && wallAt(index) !== wallAt(index - 1),
        y > 0 && wallAt(index) !== wallAt(index - board.width),
      ];
      if (isLeftEdge || isTopEdge) screen.moveTo(x, isLeftEdge ? y + 1 : y);
      if (isLeftEdge) screen.lineTo(x, y);
      if (isTopEdge) screen.lineTo(x + 1, y);
    }
  }
  Object.assign(screen, { strokeStyle: "#ffffffb0", lineWidth: 1 / camera.scale }).stroke();
}

/** The stripes keep their size on the screen. @param {CanvasRenderingContext2D} screen */
function updateHatching(screen) {
  const { width, height } = screen.canvas;
  const wanted = String([width, height, screen.getTransform(), board.lockRevision]);
  if (wanted === hatched) return;
  hatched = wanted;
  Object.assign(hatching.canvas, { width, height });
  hatching.setTransform(screen.getTransform());
  hatching.imageSmoothingEnabled = camera.scale < 1;
  hatching.drawImage(locks.canvas, 0, 0);
  hatching.setTransform(new DOMMatrix().scale(devicePixelRatio));
  Object.assign(hatching, { globalCompositeOperation: "source-in", fillStyle: hatch });
  hatching.fillRect(0, 0, ...camera.size);
}

/** @param {CanvasRenderingContext2D} screen */
function drawLocks(screen) {
  updateHatching(screen);
  screen.save();
  screen.resetTransform();
  // A game's zones can lock half of a map, whose art must still show.
  Object.assign(screen, { globalAlpha: showsArt() && !scene.tint ? 0.55 : 1 });
  screen.drawImage(hatching.canvas, 0, 0);
  screen.restore();
}

/** @param {CanvasRenderingContext2D} screen In cells. */
export function drawGround(screen) {
  const proposed = scene.isAfter ? (scene.proposal?.cells ?? []) : [];
  const flipped = new Set(proposed.map((cell) => board.indexOf(cell)));
  updateBitmaps(flipped);
  if (showsArt()) drawArt(screen);
  Object.assign(screen, { imageSmoothingEnabled: camera.scale < 1 }).drawImage(cells.canvas, 0, 0);
  if (showsArt() && showsWalls() && camera.scale >= OUTLINED) outlineWalls(screen, flipped);
  if (hasLocks) drawLocks(screen);
  Object.assign(screen, { strokeStyle: "#7d8596", lineWidth: 1 / camera.scale });
  screen.strokeRect(0, 0, board.width, board.height);
}

// The level in its own art, which the server draws as a save would leave it. The whole map is kept
// coarsely, so that panning has something to show, and what is in view is kept sharp.
import { askBytes } from "./api.js";
import { board } from "./board.js";
import { bounds, camera } from "./camera.js";
import { WALL } from "./cells.js";
import { control, offscreen } from "./dom.js";
import { level, onRead } from "./level.js";
import { draw, scene } from "./scene.js";
import { coalesced, debounced } from "./tasks.js";

/** @typedef {{view: DOMMatrix, across: number, down: number}} Frame The view leads from cells to its pixels. */
/** @typedef {Frame & {image: HTMLCanvasElement, revision: number}} Sheet */
/** @typedef {{whole?: Sheet, near?: Sheet}} Album */

/**
 * Milliseconds. The route comes first, and a pan is left to end. The whole map is the larger
 * picture and shows only in a pan, so it waits until a run of strokes is over.
 */
const [PAUSE, LONG_PAUSE] = [60, 800];
/** In pixels. The first is a picture of a few megabytes; the second is the server's limit. */
const [WHOLE_SIDE, MOST_PIXELS] = [1536, 2 ** 24];

/** @type {Album} */
let present = {};
/** @type {WeakMap<import("./scene.js").Proposal, Album>} */
const proposed = new WeakMap();

export const showsArt = () => Boolean(level.report?.art_steps) && control("show-art").checked;

/** The art's own pixels to the side of a cell. */
function nativeScale() {
  const [a, b, c, d] = level.report?.art_steps ?? [1, 0, 0, 1];
  return Math.sqrt(Math.abs(a * d - b * c));
}

/** The part of the map within a picture of this size. @param {DOMMatrix} view @param {number[]} size @returns {Frame} */
function frameOf(view, [width, height]) {
  const box = bounds(view, [board.width, board.height]);
  const [left, top] = [Math.max(0, Math.floor(box.left)), Math.max(0, Math.floor(box.top))];
  return {
    view: new DOMMatrix().translate(-left, -top).multiply(view),
    across: Math.ceil(Math.min(width, box.right)) - left,
    down: Math.ceil(Math.min(height, box.bottom)) - top,
  };
}

function wholeFrame() {
  const { left, top, right, bottom } = bounds(camera.shape, [board.width, board.height]);
  const scale = Math.min(nativeScale(), WHOLE_SIDE / Math.max(right - left, bottom - top));
  const view = new DOMMatrix().scale(scale).translate(-left, -top).multiply(camera.shape);
  return frameOf(view, [Infinity, Infinity]);
}

/** Art that is shrunk is drawn at twice the size and then smoothed. */
function nearFrame() {
  const [width, height] = camera.size;
  const wanted = camera.scale * devicePixelRatio < nativeScale() ? 2 : 1;
  const density = Math.min(
    wanted * devicePixelRatio,
    Math.sqrt(MOST_PIXELS / width / height) * 0.99,
  );
  const view = new DOMMatrix().scale(density).multiply(camera.matrix);
  return frameOf(view, [width * density, height * density]);
}

/** @param {Album} album @param {"whole" | "near"} kind @param {import("./cells.js").Point[]} flipped */
async function fetchSheet(album, kind, flipped) {
  const frame = kind === "whole" ? wholeFrame() : nearFrame();
  const { view, across, down } = frame;
  const [old, revision] = [album[kind], board.revision];
  const isCurrent =
    old?.revision === revision &&
    String([old.view, old.across, old.down]) === String([view, across, down]);
  if (isCurrent || across <= 0 || down <= 0) return;

  const cells = board.cells.slice();
  for (const cell of flipped) cells[board.indexOf(cell)] ^= WALL;
  const terms = [view.a, view.b, view.c, view.d, view.e, view.f];
  const bytes = await askBytes("art", { cells, query: { view: String(terms), across, down } });
  const image = offscreen();
  Object.assign(image.canvas, { width: across, height: down });
  image.putImageData(new ImageData(new Uint8ClampedArray(bytes), across, down), 0, 0);
  album[kind] = { ...frame, image: image.canvas, revision };
  draw();
}

/** @param {"whole" | "near"} kind */
async function fetchSheets(kind) {
  if (!showsArt() || board.isMidAction) return;
  const { proposal } = scene;
  const after = proposal && (proposed.get(proposal) ?? {});
  if (after) proposed.set(proposal, after);
  try {
    if (after) await fetchSheet(after, kind, proposal.cells);
    await fetchSheet(present, kind, []);
  } catch {
    // The walls still show, and trial.js or watch.js says what is wrong.
  }
}

const fetchNear = coalesced(() => fetchSheets("near"));
const fetchWhole = coalesced(() => fetchSheets("whole"));
const refreshNear = debounced(async () => {
  await fetchNear();
  if (!present.whole) await fetchWhole();
}, PAUSE);
const refreshWhole = debounced(fetchWhole, LONG_PAUSE);

export function refreshArt() {
  refreshNear();
  refreshWhole();
}

/** Until a proposal's art has come, the level's stands in. @param {CanvasRenderingContext2D} screen In cells. */
export function drawArt(screen) {
  const after = scene.proposal && scene.isAfter ? proposed.get(scene.proposal) : undefined;
  const { whole = present.whole, near } = after?.near ? after : present;
  for (const sheet of [whole, near]) {
    if (!sheet) continue;
    screen.save();
    screen.setTransform(screen.getTransform().multiply(sheet.view.inverse()));
    screen.imageSmoothingEnabled = screen.getTransform().a < 1;
    if (sheet === near) screen.clearRect(0, 0, sheet.across, sheet.down);
    screen.drawImage(sheet.image, 0, 0);
    screen.restore();
  }
}

function layCells() {
  camera.reshape((showsArt() && level.report?.art_steps) || [1, 0, 0, 1]);
  refreshArt();
}

onRead(() => {
  if (level.isNew) present = {};
  layCells();
});
control("show-art").addEventListener("change", layCells);
camera.addEventListener("move", refreshArt);
for (const event of ["work", "retry"]) board.addEventListener(event, refreshArt);

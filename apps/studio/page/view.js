// Draws the map. The cells are a bitmap with a pixel each, so panning costs one scaled copy.
import { board, FINISH, FIRE, LOCK, START, WALL } from "./board.js";
import { element } from "./dom.js";

/** @typedef {import("./board.js").Point} Point */
/** @typedef {(index: number) => number | undefined} Tint A cell's colour as 0xRRGGBB, if it has one. */

export const canvas = /** @type {HTMLCanvasElement} */ (element("map"));
const screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const bitmap = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/** By a cell's WALL and LOCK flags. */
const GROUND = [0xf3f0e8, 0x2c313d, 0xcfc5e6, 0x4a3b70];

/** What is drawn over the cells. Call `draw` after changing it. */
export const scene = {
  /** @type {Point[]} */ route: [],
  /** What follows a length. */ unit: "moves",
  /** @type {{rule: string, x: number, y: number}[]} */ violations: [],
  /** @type {{cells: Point[], route: Point[]} | undefined} */ proposal: undefined,
  /** @type {{trail: Point[], player: Point | undefined} | undefined} */ run: undefined,
  /** @type {Point | undefined} */ cursor: undefined,
};

const camera = { x: 0, y: 0, scale: 1 };
/** @type {Tint | undefined} */
let tint;
let frame = 0;
/** The map follows the window's size until the user pans or zooms. */
let fitted = true;

/** @param {number} colour */
export const css = (colour) => `#${colour.toString(16).padStart(6, "0")}`;
/** @param {number} index */
const colourOf = (index) => tint?.(index) ?? GROUND[board.cells[index] & (WALL | LOCK)];

/** Colours every cell afresh. @param {Tint} [newTint] */
export function recolour(newTint) {
  tint = newTint;
  if (!board.width) return draw();
  Object.assign(bitmap.canvas, { width: board.width, height: board.height });
  const image = bitmap.createImageData(board.width, board.height);
  const pixels = new DataView(image.data.buffer);
  for (let index = 0; index < board.cells.length; index++)
    pixels.setUint32(4 * index, (colourOf(index) << 8) | 0xff);
  bitmap.putImageData(image, 0, 0);
  draw();
}

/** @param {{offsetX: number, offsetY: number}} event @returns {Point} */
export const cellAt = ({ offsetX, offsetY }) => [
  Math.floor((offsetX - camera.x) / camera.scale),
  Math.floor((offsetY - camera.y) / camera.scale),
];

/** @param {number} dx @param {number} dy */
export function pan(dx, dy) {
  fitted &&= dx === 0 && dy === 0;
  camera.x += dx;
  camera.y += dy;
  draw();
}

/** @param {number} factor @param {number} [x] @param {number} [y] The pixel that stays put. */
export function zoom(factor, x = canvas.clientWidth / 2, y = canvas.clientHeight / 2) {
  const scale = Math.min(96, Math.max(0.05, camera.scale * factor));
  const growth = scale / camera.scale - 1;
  camera.scale = scale;
  pan((camera.x - x) * growth, (camera.y - y) * growth);
}

export function fit() {
  fitted = true;
  if (!board.width) return;
  camera.scale = Math.min(
    56,
    (canvas.clientWidth - 48) / board.width,
    (canvas.clientHeight - 48) / board.height,
  );
  camera.x = (canvas.clientWidth - board.width * camera.scale) / 2;
  camera.y = (canvas.clientHeight - board.height * camera.scale) / 2;
  draw();
}

/** Pans just far enough to show a cell. @param {Point} cell */
export function reveal([x, y]) {
  /** @param {number} at @param {number} room */
  const shift = (at, room) => Math.min(Math.max(at, camera.scale), room - 2 * camera.scale) - at;
  pan(
    shift(camera.x + x * camera.scale, canvas.clientWidth),
    shift(camera.y + y * camera.scale, canvas.clientHeight),
  );
}

export function draw() {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    render();
  });
}

/** A length in cells that is `share` of one, but at least `least` pixels. @param {number} share @param {number} least */
const sized = (share, least) => Math.max(share, least / camera.scale);

/** @param {string} colour @param {number} width @param {string} casing */
function strokeCased(colour, width, casing) {
  for (const [strokeStyle, lineWidth] of [
    [casing, width + sized(0, 2)],
    [colour, width],
  ]) {
    Object.assign(screen, { strokeStyle, lineWidth }).stroke();
  }
}

/** Skips the points that are off the screen or within a pixel of the last. @param {Point[]} route @param {string} colour */
function drawRoute(route, colour) {
  const [left, top] = cellAt({ offsetX: -8, offsetY: -8 });
  const [right, bottom] = cellAt({
    offsetX: canvas.clientWidth + 8,
    offsetY: canvas.clientHeight + 8,
  });
  screen.beginPath();
  /** @type {Point | undefined} */
  let last;
  for (const [x, y] of route) {
    if (x < left - 1 || y < top - 1 || x > right + 1 || y > bottom + 1) {
      last = undefined;
    } else if (
      !last ||
      (Math.abs(x - last[0]) + Math.abs(y - last[1])) * camera.scale >= 4 ||
      camera.scale >= 4
    ) {
      screen[last ? "lineTo" : "moveTo"](x, y);
      last = [x, y];
    }
  }
  if (camera.scale >= 4) strokeCased(colour, sized(0.2, 2.5), "#fff");
  else Object.assign(screen, { strokeStyle: colour, lineWidth: sized(0, 1) }).stroke();
}

/** @param {Point} at @param {number} flags */
function drawMarker([x, y], flags) {
  const radius = sized(0.4, board.marked.size > 40 ? 0 : 7);
  screen.beginPath();
  if (flags & START) screen.arc(x, y, radius, 0, 2 * Math.PI);
  else if (flags & FINISH) screen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  else
    for (const [dx, dy] of [
      [0, -1],
      [1, 0.9],
      [-1, 0.9],
      [0, -1],
    ])
      screen.lineTo(x + dx * radius, y + dy * radius);
  screen.fillStyle = flags & START ? "#00795a" : flags & FINISH ? "#14479e" : "#e85d04";
  screen.fill();
  Object.assign(screen, { strokeStyle: "#fff", lineWidth: radius / 6 }).stroke();
  if (!(flags & (START | FINISH)) || radius * camera.scale < 6) return;
  screen.save();
  screen.transform(radius / 10, 0, 0, radius / 10, x, y);
  Object.assign(screen, {
    fillStyle: "#fff",
    font: "bold 13px system-ui",
    textAlign: "center",
  }).fillText(flags & START ? "S" : "F", 0, 4.7);
  screen.restore();
}

function drawViolations() {
  const reach = sized(0.2, scene.violations.length > 40 ? 0 : 4);
  screen.beginPath();
  for (const { rule, x, y } of scene.violations) {
    if (rule === "reachable") continue;
    const shift = rule === "pinch" ? 0.5 : 0;
    for (const side of [-reach, reach]) {
      screen.moveTo(x + shift - reach, y + shift - side);
      screen.lineTo(x + shift + reach, y + shift + side);
    }
  }
  if (camera.scale >= 4 || scene.violations.length <= 40) strokeCased("#b0157e", reach / 2, "#fff");
}

/** @param {Point[]} cells @param {Point[]} route */
function drawProposal(cells, route) {
  for (const cell of cells) {
    screen.fillStyle = css(GROUND[(board.cells[board.indexOf(cell)] & WALL) ^ WALL]);
    screen.fillRect(cell[0] - 0.5, cell[1] - 0.5, 1, 1);
  }
  drawRoute(route, "#c22e0f");
  const reach = sized(0.56, 9);
  screen.beginPath();
  for (const [x, y] of cells)
    screen.roundRect(
      x - reach,
      y - reach,
      2 * reach,
      2 * reach,
      board.cells[board.indexOf([x, y])] & WALL ? reach : 0,
    );
  strokeCased("#ffc20a", sized(0.08, 2.5), "#1b1e26");
}

function render() {
  const density = devicePixelRatio;
  const size = {
    width: Math.round(canvas.clientWidth * density),
    height: Math.round(canvas.clientHeight * density),
  };
  if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
  screen.resetTransform();
  screen.clearRect(0, 0, size.width, size.height);
  if (!board.width) return;

  for (const index of board.stale) {
    bitmap.fillStyle = css(GROUND[board.cells[index] & (WALL | LOCK)]);
    bitmap.fillRect(...board.pointOf(index), 1, 1);
  }
  board.stale.clear();
  screen.setTransform(
    density * camera.scale,
    0,
    0,
    density * camera.scale,
    density * camera.x,
    density * camera.y,
  );
  Object.assign(screen, {
    imageSmoothingEnabled: camera.scale < 1,
    lineJoin: "round",
    lineCap: "round",
  });
  screen.drawImage(bitmap.canvas, 0, 0);
  Object.assign(screen, { strokeStyle: "#7d8596", lineWidth: sized(0, 1) }).strokeRect(
    0,
    0,
    board.width,
    board.height,
  );

  screen.translate(0.5, 0.5);
  drawViolations();
  if (scene.proposal) drawProposal(scene.proposal.cells, scene.proposal.route);
  else drawRoute(scene.run?.trail ?? scene.route, "#c22e0f");
  for (const index of board.marked)
    drawMarker(board.pointOf(index), board.cells[index] & (START | FINISH | FIRE));
  if (scene.run?.player) {
    screen.beginPath();
    screen.arc(...scene.run.player, sized(0.18, 3), 0, 2 * Math.PI);
    strokeCased("#00795a", sized(0.36, 6), "#fff");
  }
  if (scene.cursor) {
    screen.beginPath();
    screen.rect(scene.cursor[0] - 0.5, scene.cursor[1] - 0.5, 1, 1);
    strokeCased("#1d5fd0", sized(0, 2), "#fff");
  }
}

new ResizeObserver(() => (fitted ? fit() : draw())).observe(canvas);

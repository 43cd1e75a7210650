// The shapes that marks on the map are made of. All of them are in pixels, and stay upright.
import { camera, canvas, transformed } from "./camera.js";

/** @typedef {import("./cells.js").Point} Point */

export const screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
export const [INK, PAPER] = ["#1b1e26", "#fff"];

/** Pixels that are `share` of a cell, but at least `least`. @param {number} share @param {number} least */
export const sized = (share, least) => Math.max(share * camera.scale, least);

/** With an edge of another colour, so that it shows on any ground. @param {string} colour @param {number} width @param {string} [casing] */
export function strokeCased(colour, width, casing = PAPER) {
  Object.assign(screen, { strokeStyle: casing, lineWidth: width + 2 }).stroke();
  Object.assign(screen, { strokeStyle: colour, lineWidth: width }).stroke();
}

/** Adds to the path. @param {Point[]} pixels */
export function trace(pixels) {
  pixels.forEach((pixel, i) => screen[i === 0 ? "moveTo" : "lineTo"](...pixel));
}

/** Adds the outline of some cells of a row. @param {number} x @param {number} y @param {number} [length] */
export function traceCells(x, y, length = 1) {
  /** @type {Point[]} */
  const corners = [
    [x, y],
    [x + length, y],
    [x + length, y + 1],
    [x, y + 1],
  ];
  trace(corners.map((corner) => transformed(camera.matrix, corner)));
  screen.closePath();
}

/** Adds a box whose corners are rounded by `rounding` times the radius. @param {Point} pixel @param {number} radius @param {number} rounding */
export function traceBox([x, y], radius, rounding) {
  screen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, rounding * radius);
}

/** Adds a triangle that points at `angle`. @param {Point} pixel @param {number} radius @param {number} angle */
export function traceArrowhead([x, y], radius, angle) {
  trace(
    [0, 2.3, -2.3].map((turn) => [
      x + radius * Math.cos(angle + turn),
      y + radius * Math.sin(angle + turn),
    ]),
  );
  screen.closePath();
}

/** @param {string} text @param {Point} pixel @param {number} size @param {string} [casing] */
export function write(text, [x, y], size, casing) {
  Object.assign(screen, {
    font: `bold ${size}px system-ui`,
    textAlign: "center",
    fillStyle: PAPER,
  });
  const baseline = y + 0.36 * size;
  if (casing)
    Object.assign(screen, { strokeStyle: casing, lineWidth: 3 }).strokeText(text, x, baseline);
  screen.fillText(text, x, baseline);
}

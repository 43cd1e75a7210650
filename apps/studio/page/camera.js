// Where the cells lie on the screen. With isometric or oblong tiles they are not squares.
import { board } from "./board.js";
import { element } from "./dom.js";
import { draw } from "./scene.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

export const canvas = /** @type {HTMLCanvasElement} */ (element("map"));

/** In pixels to a cell. */
const SCALE = { least: 0.05, readable: 20, mostFitted: 56, most: 96 };
/** Pixels that are left around a map that fits the window. */
const MARGIN = 24;

/** @param {DOMMatrixReadOnly} matrix @param {Point} point @returns {Point} */
export const transformed = ({ a, b, c, d, e, f }, [x, y]) => [a * x + c * y + e, b * x + d * y + f];

/** What a rectangle at the origin spans, once transformed. @param {DOMMatrixReadOnly} matrix @param {Point} size @returns {Box} */
export function bounds(matrix, [width, height]) {
  const corners = [0, width].flatMap((x) => [0, height].map((y) => transformed(matrix, [x, y])));
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  return {
    left: Math.min(...xs),
    top: Math.min(...ys),
    right: Math.max(...xs),
    bottom: Math.max(...ys),
  };
}

/** Sends "move". */
class Camera extends EventTarget {
  /** From cells to the canvas, in CSS pixels. */
  matrix = new DOMMatrix();
  /** Pixels to the side of a square as large as a cell. */
  scale = 1;
  /** The map follows the window's size until the user pans or zooms. */
  isFitted = true;
  /** A cell of area 1. */
  shape = new DOMMatrix();

  /** @returns {Point} */
  get size() {
    return [canvas.clientWidth, canvas.clientHeight];
  }
  /** @returns {Point} */
  get middle() {
    return [canvas.clientWidth / 2, canvas.clientHeight / 2];
  }
  /** The cells that may be in view; the right and the bottom are just past them. @returns {Box} */
  get cellsInView() {
    const { left, top, right, bottom } = bounds(this.matrix.inverse(), this.size);
    return {
      left: Math.max(0, Math.floor(left)),
      top: Math.max(0, Math.floor(top)),
      right: Math.min(board.width, Math.ceil(right)),
      bottom: Math.min(board.height, Math.ceil(bottom)),
    };
  }

  /** Of its middle. @param {Point} cell */
  pixelOf([x, y]) {
    return transformed(this.matrix, [x + 0.5, y + 0.5]);
  }
  /** @param {Point} pixel @returns {Point} */
  cellAt(pixel) {
    const [x, y] = transformed(this.matrix.inverse(), pixel);
    return [Math.floor(x), Math.floor(y)];
  }
  /** @param {Point} cell @param {number} [slack] Pixels by which it may lie outside. */
  sees(cell, slack = 0) {
    const [[x, y], [width, height]] = [this.pixelOf(cell), this.#size];
    return x >= -slack && y >= -slack && x <= width + slack && y <= height + slack;
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    if (dx || dy) this.#move(new DOMMatrix().translate(dx, dy).multiply(this.matrix), false);
  }

  /** @param {number} factor @param {Point} [pixel] The one that stays put. */
  zoom(factor, [x, y] = this.middle) {
    const growth = Math.min(SCALE.most, Math.max(SCALE.least, this.scale * factor)) / this.scale;
    this.#move(new DOMMatrix().scale(growth, growth, 1, x, y).multiply(this.matrix), false);
  }

  fit() {
    const { left, top, right, bottom } = bounds(this.shape, [board.width, board.height]);
    const [width, height] = this.size.map((side) => Math.max(side - 2 * MARGIN, 1));
    const scale = Math.min(SCALE.mostFitted, width / (right - left), height / (bottom - top));
    const centred = new DOMMatrix()
      .translate(...this.middle)
      .scale(scale)
      .translate(-(left + right) / 2, -(top + bottom) / 2);
    this.#move(centred.multiply(this.shape), true);
  }

  /** @param {number[]} steps A step across and a step down, in any unit. */
  reshape([a, b, c, d]) {
    const shape = new DOMMatrix([a, b, c, d, 0, 0]).scale(Math.abs(a * d - b * c) ** -0.5);
    if (String(shape) === String(this.shape)) return;
    this.shape = shape;
    this.fit();
  }

  /** Pans just far enough to show a cell. @param {Point} cell */
  reveal(cell) {
    const [dx, dy] = this.pixelOf(cell).map((at, axis) => {
      const edge = Math.min(MARGIN, this.middle[axis]);
      return Math.min(Math.max(at, edge), this.size[axis] - edge) - at;
    });
    if (!this.isFitted) this.pan(dx, dy);
  }

  /** Brings a cell to the middle, large enough to be seen, unless it is so already. @param {Point} cell */
  visit(cell) {
    if (this.scale >= SCALE.readable && this.isFitted) return;
    if (this.scale < SCALE.readable) this.zoom(SCALE.readable / this.scale);
    const [[x, y], [left, top]] = [this.pixelOf(cell), this.middle];
    this.pan(left - x, top - y);
  }

  /** After the canvas has changed its size. */
  stay() {
    this.#move(this.matrix, this.isFitted);
  }

  /** As of the last move, since asking the canvas for each of many cells is slow. @type {Point} */
  #size = [0, 0];

  /** @param {DOMMatrix} matrix @param {boolean} isFitted */
  #move(matrix, isFitted) {
    Object.assign(this, { matrix, isFitted });
    this.scale = Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c));
    this.#size = this.size;
    this.dispatchEvent(new Event("move"));
    draw();
  }
}

export const camera = new Camera();

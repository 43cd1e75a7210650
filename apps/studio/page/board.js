// The level being edited, with its history. A cell is a byte of flags, as in cells.cpp.

export const WALL = 1;
export const LOCK = 2;
export const START = 4;
export const FINISH = 8;
export const FIRE = 16;
export const MARKERS = START | FINISH | FIRE;

/** @typedef {[number, number]} Point */
/** @typedef {Map<number, number>} Step The other value of each cell that one action changed. */

/** Sends "cells" when some change, and "reset" when a level is loaded. */
export class Board extends EventTarget {
  width = 0;
  cells = new Uint8Array();
  /** @type {Point} The editor's name for the top left cell. */
  origin = [0, 0];
  /** @type {Set<number>} The cells with a start, a finish or a fire. */
  marked = new Set();
  /** @type {Set<number>} The cells that the map has yet to redraw. */
  stale = new Set();
  /** Counts changes, so that an answer about an earlier state can be told. */
  revision = 0;
  #saved = new Uint8Array();
  /** @type {Step} */ #step = new Map();
  /** @type {Step[]} */ #past = [];
  /** @type {Step[]} */ #future = [];

  get height() {
    return this.width && this.cells.length / this.width;
  }
  get canUndo() {
    return this.#past.length > 0;
  }
  get canRedo() {
    return this.#future.length > 0;
  }
  get isUnsaved() {
    return this.cells.some((cell, index) => cell !== this.#saved[index]);
  }

  /** @param {string} text @param {number} width @param {Point} origin */
  load(text, width, origin) {
    this.cells = new TextEncoder().encode(text);
    Object.assign(this, { width, origin, marked: new Set() });
    this.cells.forEach((cell, index) => cell & MARKERS && this.marked.add(index));
    this.#step = new Map();
    this.#past = [];
    this.#future = [];
    this.markSaved(this.cells.slice());
    this.revision++;
    this.dispatchEvent(new Event("reset"));
    this.announce();
  }

  /** @param {Uint8Array<ArrayBuffer>} cells What was saved, which may no longer be what is here. */
  markSaved(cells) {
    this.#saved = cells;
  }

  /** @param {Point} point */
  contains([x, y]) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }
  /** @param {Point} point */
  indexOf([x, y]) {
    return y * this.width + x;
  }
  /** @param {number} index @returns {Point} */
  pointOf(index) {
    return [index % this.width, Math.floor(index / this.width)];
  }

  /** Changes a cell as part of the present action. @param {number} index @param {number} value */
  set(index, value) {
    if (this.cells[index] === value) return;
    if (!this.#step.has(index)) this.#step.set(index, this.cells[index]);
    this.#write(index, value);
  }

  announce() {
    this.dispatchEvent(new Event("cells"));
  }

  /** Ends the present action, so that it is undone as one. */
  commit() {
    if (this.#step.size === 0) return;
    this.#past.push(this.#step);
    this.#step = new Map();
    this.#future = [];
    this.announce();
  }

  undo() {
    this.#replay(this.#past, this.#future);
  }
  redo() {
    this.#replay(this.#future, this.#past);
  }

  /** The level in the glyphs of a text file. It is made here so that it outlives the server. */
  toText() {
    /** @type {[number, string][]} */
    const glyphs = [
      [START, "S"],
      [FINISH, "F"],
      [FIRE, "*"],
      [WALL | LOCK, "X"],
      [WALL, "#"],
      [LOCK, "_"],
      [0, "."],
    ];
    const table = Array.from(
      { length: 32 },
      (_, cell) => glyphs.find(([flags]) => (cell & flags) === flags)?.[1],
    );
    return Array.from(
      this.cells,
      (cell, index) => table[cell % 32] + ((index + 1) % this.width ? "" : "\n"),
    ).join("");
  }

  /** @param {Step[]} from @param {Step[]} to */
  #replay(from, to) {
    const step = this.#step.size === 0 && from.pop();
    if (!step) return;
    for (const [index, value] of step) {
      step.set(index, this.cells[index]);
      this.#write(index, value);
    }
    to.push(step);
    this.announce();
  }

  /** @param {number} index @param {number} value */
  #write(index, value) {
    this.cells[index] = value;
    this.marked[value & MARKERS ? "add" : "delete"](index);
    this.stale.add(index);
    this.revision++;
  }
}

export const board = new Board();

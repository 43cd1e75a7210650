// The level being edited: its cells as they were read, the edits to them, and their history.
import { FINISH, indexesWith, locate, LOCK, MARKERS, nameOf, START } from "./cells.js";
import { canTake, isDisturbed, replay } from "./merge.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {import("./cells.js").Edit} Edit */
/** @typedef {import("./merge.js").Reading} Reading */
/** @typedef {import("./merge.js").Work} Work */
/**
 * What one action did. If it changed settings, these are the values from before it, and the edits
 * are those that the change did away with.
 * @typedef {{edits: Edit[], settings?: import("./level.js").Settings}} Step
 */
/** @typedef {{base?: Reading, past: Step[], future: Step[]}} History With no base, all of it holds. */

/**
 * Sends "reset" when a level is loaded, "cells" when some change, "work" when an action ends, and
 * "retry" when the server, or the level's files, can be reached again.
 */
export class Board extends EventTarget {
  /** @type {Reading} */
  base = { width: 0, origin: [0, 0], cells: new Uint8Array(), held: new Uint8Array(), written: [] };
  cells = new Uint8Array();
  /** @type {Step[]} */ past = [];
  /** @type {Step[]} */ future = [];
  /** @type {Edit[]} */ clashes = [];
  /** @type {Set<number>} The cells with a start, a finish or a fire. */
  marked = new Set();
  /** @type {Set<number>} The cells that the map has yet to redraw. */
  stale = new Set();
  /** Counts changes, so that an answer about an earlier state can be told. */
  revision = 0;
  /** Counts only the changes that may have moved a lock. */
  lockRevision = 0;
  /** @type {Set<number>} The cells that differ from the base. */
  #edited = new Set();
  /** @type {Map<number, number>} What the cells of the present action held before it. */
  #before = new Map();

  get width() {
    return this.base.width;
  }
  get height() {
    return this.width && this.cells.length / this.width;
  }
  get size() {
    return `${this.width}x${this.height}`;
  }
  get origin() {
    return this.base.origin;
  }
  get hasWork() {
    return this.#edited.size > 0 || this.clashes.length > 0;
  }
  get isMidAction() {
    return this.#before.size > 0;
  }

  /** @returns {Work} */
  get work() {
    const ends = [...this.marked].filter((index) => this.cells[index] & (START | FINISH));
    const indexes = [...new Set([...this.#edited, ...ends])];
    return {
      edits: indexes.map((index) => this.#editAt(index, this.base.cells[index])),
      clashes: this.clashes,
      size: this.size,
    };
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

  /**
   * Takes a new base and replays `work` on it. History ends where it meets a cell that is not as it
   * was in `history.base`, so undoing never brings back what someone else has changed.
   * @param {Reading} base @param {Work} work @param {History} history
   */
  load(base, work, history) {
    const older = history.base;
    [this.past, this.future] = [history.past, history.future].map((steps) =>
      steps.slice(steps.findLastIndex((step) => older && isDisturbed(step, older, base)) + 1),
    );

    const { edits, clashes } = replay(work, base);
    Object.assign(this, { base, cells: base.cells.slice() });
    this.lockRevision++;
    this.marked = new Set(indexesWith(base, MARKERS));
    this.#edited.clear();
    this.#before.clear();
    for (const edit of edits) this.#write(locate(base, edit), edit[3]);
    this.clashes = clashes.filter((clash) => this.cells[locate(base, clash)] !== clash[3]);
    // Nor may it pass an edit that has not been made.
    if (this.clashes.length > work.clashes.length) [this.past, this.future] = [[], []];
    this.revision++;
    this.announce("reset", "cells", "work");
  }

  /** @param {Uint8Array<ArrayBuffer>} cells What was saved, which may no longer be what is here. */
  markSaved(cells) {
    this.base = { ...this.base, cells, stored: undefined };
    this.#edited.clear();
    this.cells.forEach((cell, index) => cell !== cells[index] && this.#edited.add(index));
  }

  /** Changes a cell as part of the present action. @param {number} index @param {number} value */
  set(index, value) {
    if (this.cells[index] === value) return;
    if (!this.#before.has(index)) this.#before.set(index, this.cells[index]);
    this.#write(index, value);
  }

  /** Ends the present action, so that it is undone as one. It settles the clashes on its cells. */
  commit() {
    const edits = [...this.#before]
      .filter(([index, before]) => this.cells[index] !== before)
      .map(([index, before]) => this.#editAt(index, before));
    this.clashes = this.clashes.filter((clash) => !this.#before.has(locate(this, clash)));
    this.#before.clear();
    if (edits.length > 0) this.record({ edits });
    this.announce("cells", "work");
  }

  /** @param {Step} step */
  record(step) {
    this.past.push(step);
    this.future = [];
  }

  /** Takes edits back, and gives those that it made to do so. @param {Edit[]} edits */
  revert(edits) {
    return edits.map(([x, y, before, after]) => {
      const index = locate(this, [x, y]);
      const [cell, flags] = [this.cells[index], before ^ after];
      this.#write(index, (cell & ~flags) | (before & flags));
      return this.#editAt(index, cell);
    });
  }

  /** Makes the cells those of the base again, as one action. */
  clear() {
    for (const index of [...this.#edited]) this.set(index, this.base.cells[index]);
    this.settleClashes(false);
  }

  /** @param {boolean} keepsMine */
  settleClashes(keepsMine) {
    for (const clash of keepsMine ? this.clashes : [])
      if (canTake(this.base, clash)) this.set(locate(this, clash), clash[3]);
    this.clashes = [];
    this.commit();
  }

  /** @param {("reset" | "cells" | "work" | "retry")[]} events */
  announce(...events) {
    for (const name of events) this.dispatchEvent(new Event(name));
  }

  /** @param {number} index @param {number} before @returns {Edit} */
  #editAt(index, before) {
    return [...nameOf(this, index), before, this.cells[index]];
  }

  /** @param {number} index @param {number} value */
  #write(index, value) {
    if ((this.cells[index] ^ value) & LOCK) this.lockRevision++;
    this.cells[index] = value;
    this.marked[value & MARKERS ? "add" : "delete"](index);
    this.#edited[value === this.base.cells[index] ? "delete" : "add"](index);
    this.stale.add(index);
    this.revision++;
  }
}

export const board = new Board();

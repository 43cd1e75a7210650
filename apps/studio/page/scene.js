// What is drawn over the cells. The panels fill it in, and view.js draws it.

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {{cells: Point[], route: Point[], summary: string}} Proposal */
/** @typedef {(index: number) => number | undefined} Tint A cell's colour as 0xRRGGBB, if it has one. */

/** Call `draw` after changing it. */
export const scene = {
  /** @type {Point[]} */ route: [],
  /** @type {{rule: string, x: number, y: number}[]} */ violations: [],
  /** @type {Proposal | undefined} */ proposal: undefined,
  /** Whether the proposal is shown as made, or the level as it is. */ isAfter: true,
  /** @type {Tint | undefined} */ tint: undefined,
  /** @type {Point[]} The cells that the overlay lists. */ best: [],
  /** @type {Point[]} Edits that would be saved without art. */ unpainted: [],
  /** @type {Point[]} The cells that a stroke is picking. */ picked: [],
  /** @type {{trail: Point[], player: Point | undefined} | undefined} */ run: undefined,
  /** @type {Point | undefined} */ cursor: undefined,
};

/** Sends "frame" when it is time to draw. */
export const frames = new EventTarget();
let frame = 0;

export function draw() {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    frames.dispatchEvent(new Event("frame"));
  });
}

// The overlays. Each colours the cells by a number that the server has worked out for each.
import { ask, askBytes } from "./api.js";
import { board } from "./board.js";
import { nameOf, WALL } from "./cells.js";
import { control, countOf } from "./dom.js";
import { unit } from "./route.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {import("./scene.js").Tint} Tint */
/**
 * @typedef {object} Overlay
 * @property {(minute: number) => Tint} [tintAt]
 * @property {(index: number) => string | undefined} [valueAt] In words.
 * @property {[colours: number[], label: string][]} [legend]
 * @property {{cell: Point, label: string}[]} [best]
 * @property {{summary: string, route: Point[], minutes: number}} [escape]
 */

const UNBOUNDED = 2 ** 31 - 1;
const HEAT = [0xfffbd9, 0xc4e8b4, 0x6cc5c0, 0x4f96d6];
const SHORTER = [0x2f4d7a, 0x2e9bf0];
const LONGER = [0xffe39a, 0xf7a83b];
const [LOST, CUT, FLAMES] = [0x6f6668, 0xee7f63, 0xe85d04];

/** The colour for each number from 0 to `most`. @param {number[]} stops @param {number} most */
function ramp(stops, most) {
  const table = Array.from({ length: 64 }, (_, step) => {
    const along = (step / 63) * (stops.length - 1);
    const stop = Math.min(Math.floor(along), stops.length - 2);
    /** @param {number} shift */
    const mix = (shift) =>
      Math.round(
        ((stops[stop] >> shift) & 0xff) * (stop + 1 - along) +
          ((stops[stop + 1] >> shift) & 0xff) * (along - stop),
      ) << shift;
    return mix(16) | mix(8) | mix(0);
  });
  return (/** @type {number} */ value) => table[Math.round((63 * value) / Math.max(most, 1))];
}

/** @param {Int32Array} values */
const largest = (values) =>
  values.reduce((most, value) => (value > most && value < UNBOUNDED ? value : most), 0);
/** @template T @param {(index: number) => T} of @returns {(index: number) => T | undefined} */
const onFloor = (of) => (index) => (board.cells[index] & WALL ? undefined : of(index));
/** One number for each cell. @param {Record<string, string>} query */
const askField = async (query) => new Int32Array(await askBytes("field", { query }));

export const fireRules = () => ({
  "spread-every": control("spread").value,
  "fire-delay": control("delay").value,
});

/** @returns {Promise<Overlay>} */
async function distance() {
  const moves = await askField({ kind: "distance" });
  const most = largest(moves);
  const heat = ramp(HEAT, most);
  return {
    tintAt: () => onFloor((index) => (moves[index] < 0 ? LOST : heat(moves[index]))),
    valueAt: onFloor((index) =>
      moves[index] < 0 ? "out of reach" : `${moves[index]} ${unit} from the start`,
    ),
    legend: [
      [HEAT, `0 to ${most} ${unit} from the start`],
      [[LOST], "out of reach"],
    ],
  };
}

/** @returns {Promise<Overlay>} */
async function whatIf() {
  const area = board.cells.length;
  const numbers = await askField({ kind: "what-if", best: "1" });
  const [lengths, length] = [numbers.subarray(0, area), numbers[area]];
  const now = length < 0 ? largest(lengths) + 1 : length;
  const saved =
    now - lengths.reduce((least, value) => (value >= 0 && value < least ? value : least), now);
  const added = Math.max(0, largest(lengths) - now);
  const [saves, adds] = [ramp(SHORTER, saved), ramp(LONGER, added)];
  /** @param {number} index */
  const outcome = (index) => (lengths[index] < 0 ? "no route" : `${lengths[index]} ${unit}`);
  /** @param {number} index */
  const flip = (index) => (board.cells[index] & WALL ? "open" : "wall");

  const best = [];
  for (let at = area + 1; at < numbers.length; at += 3) {
    /** @type {Point} */
    const cell = [numbers[at], numbers[at + 1]];
    const index = board.indexOf(cell);
    best.push({ cell, label: `${flip(index)} ${nameOf(board, index)} → ${outcome(index)}` });
  }
  return {
    tintAt: () => (index) => {
      const after = lengths[index];
      if (after === length) return undefined;
      return after < 0 ? CUT : after < now ? saves(now - after) : adds(after - now);
    },
    valueAt: (index) =>
      lengths[index] === length
        ? "changing it changes nothing"
        : `${flip(index)} it → ${outcome(index)}`,
    legend: [
      [SHORTER, length < 0 ? "removing it makes a route" : `removing it saves up to ${saved}`],
      [LONGER, `a wall here adds up to ${added}`],
      [[CUT], "a wall here cuts the route"],
    ],
    best,
  };
}

/** @returns {Promise<Overlay>} */
async function fire() {
  const query = fireRules();
  const result = await ask("escape", { query });
  const burns = await askField({ ...query, kind: "fire" });
  const latest = await askField({ ...query, kind: "latest" });
  const [colours, most] = [[...HEAT].reverse(), largest(latest)];
  const heat = ramp(colours, most);
  /** @param {number} index */
  const safety = (index) =>
    latest[index] < 0 ? LOST : latest[index] === UNBOUNDED ? undefined : heat(latest[index]);
  return {
    tintAt: (minute) => onFloor((index) => (burns[index] <= minute ? FLAMES : safety(index))),
    valueAt: onFloor((index) => {
      const [lit, leave] = [burns[index], latest[index]];
      return (
        (lit === UNBOUNDED ? "never burns" : `burns after ${countOf(lit, "minute")}`) +
        (leave < 0 ? ", doomed" : leave === UNBOUNDED ? "" : `, leave by minute ${leave}`)
      );
    }),
    legend: [
      [colours, `leave by minute 0 to ${most}`],
      [[LOST], `doomed: ${result.doomed_cells} of ${result.floor_cells} cells`],
      [[FLAMES], "burning"],
    ],
    escape: {
      summary: result.summary,
      route: result.route ?? [],
      minutes: Math.max(result.time ?? largest(burns), 1),
    },
  };
}

/** @type {Record<string, () => Promise<Overlay>>} */
export const OVERLAYS = { none: async () => ({}), distance, "what-if": whatIf, fire };

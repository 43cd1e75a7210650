// Which level is open, and what the server has said of it.
import { board } from "./board.js";
import { forEachRun } from "./cells.js";
import { isSame } from "./merge.js";

/** @typedef {import("./cells.js").Runs} Runs */
/** @typedef {Record<string, string[]>} Settings */
/** @typedef {{file: string, level: string | null, settings: Settings}} Choice The settings are those not saved yet. */
/** @typedef {[x: number, y: number, side: number]} Border Sides count clockwise from the top. */
/**
 * @typedef {object} Setting
 * @property {string[]} values
 * @property {string[]} stored Without the unsaved changes.
 * @property {string[]} unspoken What holds if it is not given: a default, or a guess.
 * @property {string[]} unmatched The selectors in it that name nothing in this level.
 * @property {boolean} is_list
 * @property {string} placeholder
 * @property {string} help
 */
/**
 * @typedef {object} Rules
 * @property {{factor: number, cells: Runs}[]} terrain
 * @property {Border[]} no_entry
 * @property {Border[]} no_exit
 * @property {Border[]} fences
 * @property {{from: Runs, to: Runs}[]} links
 * @property {{cells: Runs, doors: Runs}[]} keys
 * @property {Runs[]} waypoints
 * @property {{name: string, cells: Runs}[]} places
 */
/**
 * @typedef {object} Report
 * @property {string | null} folder
 * @property {string} file
 * @property {string} name
 * @property {string | null} level
 * @property {string[]} levels
 * @property {string} version
 * @property {boolean} can_save
 * @property {boolean} is_unwritten
 * @property {boolean} has_layers
 * @property {boolean} needs_walls
 * @property {string | null} problem Why it was read without some of its settings.
 * @property {string[]} notes
 * @property {number} width
 * @property {import("./cells.js").Point} origin
 * @property {string} cells
 * @property {Runs} held
 * @property {import("./cells.js").Point[]} written
 * @property {Rules} rules
 * @property {Record<string, Setting>} settings
 * @property {string[]} wall_choices
 * @property {{selector: string, description: string}[]} selectors
 * @property {{option: string, value: string, reason: string}[]} suggestions
 * @property {number} spread_every
 * @property {number} fire_delay
 * @property {{edits: string, effort: string, seed: string}} tuning
 * @property {string} art_version
 * @property {string[]} art_problems
 * @property {[number, number, number, number]} [art_steps] A step across and a step down, in its pixels.
 */

export const level = {
  /** @type {Choice} */ choice: { file: "", level: null, settings: {} },
  /** @type {Settings} What was stored for each unsaved setting when it was changed. */
  replaced: {},
  /** @type {Report | undefined} */ report: undefined,
  /** Whether the board's last "reset" brought another level, or one of another shape. */
  isNew: true,
};

export const isUnsaved = () => board.hasWork || Object.keys(level.choice.settings).length > 0;

/** The unsaved settings that someone else has changed as well. */
export const clashingSettings = () =>
  Object.keys(level.replaced).filter(
    (name) => !isSame(level.replaced[name], level.report?.settings[name].stored),
  );

export const hasClashes = () => board.clashes.length > 0 || clashingSettings().length > 0;

/** @param {Report} report @returns {import("./merge.js").Reading} */
export function readingOf({ width, origin, written, ...report }) {
  const cells = new TextEncoder().encode(report.cells);
  const held = new Uint8Array(cells.length);
  forEachRun(report.held, (x, y, length) => held.fill(1, y * width + x, y * width + x + length));
  const stored = Object.entries(report.settings).map(([name, setting]) => [name, setting.stored]);
  return { width, origin, cells, held, written, stored: Object.fromEntries(stored) };
}

/** Calls back whenever a level has been read. @param {(report: Report) => void} listener */
export function onRead(listener) {
  board.addEventListener("reset", () => level.report && listener(level.report));
}

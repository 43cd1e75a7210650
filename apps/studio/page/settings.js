// Changing how the level is read. Each change is a step that can be undone.
import { board } from "./board.js";
import { FINISH, FIRE, locate, MARKERS, START, WALL } from "./cells.js";
import { presentDraft } from "./drafts.js";
import { read, reread, show } from "./file.js";
import { level, readingOf } from "./level.js";
import { withSavedWalls } from "./merge.js";
import { inTurn } from "./tasks.js";

/** @typedef {import("./cells.js").Edit} Edit */
/** @typedef {import("./level.js").Settings} Settings */

/** Choosing one of these anew replaces what was painted for it. @type {Record<string, number>} */
const PAINTED = { start: START, finish: FINISH, fire: FIRE };

/**
 * An edit that leaves some markers as a new reading has them. Where that has one on a cell that the
 * edit fills, they clash.
 * @param {Edit} edit @param {number} flags @param {import("./cells.js").Grid} reading
 * @returns {Edit}
 */
function withoutMarkers([x, y, before, after], flags, reading) {
  const isFilled = after & ~flags & (WALL | MARKERS);
  const theirs = isFilled ? 0 : reading.cells[locate(reading, [x, y])] & flags;
  return [x, y, (before & ~flags) | theirs, (after & ~flags) | theirs];
}

/** @param {Edit} edit */
function isInForce([x, y, before, after]) {
  const [index, flags] = [locate(board, [x, y]), before ^ after];
  return ((board.cells[index] ^ board.base.cells[index]) & flags) === flags;
}

/**
 * Throws, and changes nothing, if the level would make no sense. Call it in turn.
 * @param {Settings} changes
 * @param {Edit[]} restored Edits to make besides the present ones.
 * @returns {Promise<import("./board.js").Step>} What would take it back.
 */
export async function applySettings(changes, restored) {
  const settings = { ...level.choice.settings, ...changes };
  const report = await read({ ...level.choice, settings });
  if (report.version !== level.report?.version) await reread();
  if (report.problem && !level.report?.problem)
    throw new Error(`with that change, ${report.problem}`);
  const names = Object.keys(changes);
  const before = names.map((name) => [name, level.report?.settings[name].values]);

  board.commit();
  const { work, past, future } = board;
  const [flags, reading] = [names.reduce((all, name) => all | PAINTED[name], 0), readingOf(report)];
  const kept = withSavedWalls(work.edits, board.base, reading).map((edit) =>
    withoutMarkers(edit, flags, reading),
  );
  // The history is of use only while the cells keep their places.
  const isSameGrid = report.width === board.width && report.cells.length === board.cells.length;
  const history = isSameGrid ? { past, future } : { past: [], future: [] };
  show(report, { ...presentDraft(), settings, edits: [...kept, ...restored] }, history);
  return {
    edits: work.edits.filter((edit) => !isInForce(edit)),
    settings: Object.fromEntries(before),
  };
}

/** @param {Settings | (() => Promise<Settings>)} changes Or how to work them out, when their turn comes. */
export const changeSettings = (changes) =>
  inTurn(async () => {
    const wanted = typeof changes === "function" ? await changes() : changes;
    board.record(await applySettings(wanted, []));
    board.announce("work");
  });

/** Takes these settings back to what is stored. @param {string[]} names */
export const revertSettings = (names) =>
  changeSettings(
    Object.fromEntries(names.map((name) => [name, level.report?.settings[name].stored ?? []])),
  );

// Opening, rereading and saving the level, without ever losing the work on it.
import { ask, NO_CELLS, Refusal } from "./api.js";
import { showBanner, showNews } from "./banner.js";
import { board } from "./board.js";
import { WALL } from "./cells.js";
import { messageOf } from "./dom.js";
import { dropDraft, findDraft, keepDraft, keyOf } from "./drafts.js";
import { isUnsaved, level, readingOf } from "./level.js";
import { inTurn } from "./tasks.js";

/** @typedef {import("./level.js").Choice} Choice */
/** @typedef {import("./level.js").Report} Report */
/** @typedef {{warnings: string[], is_whole: boolean}} Saved */

/** Of the levels that were left with something to undo. @type {Map<string, import("./board.js").History>} */
const histories = new Map();

/** @param {Choice} choice @returns {Promise<Report>} */
export const read = (choice) => ask("open", { choice, cells: NO_CELLS });

/**
 * Puts a reading on the board.
 * @param {Report} report
 * @param {import("./level.js").Settings} settings Those that it was asked for with.
 * @param {import("./merge.js").Work} work
 * @param {import("./board.js").History} history
 */
export function show(report, settings, work, history) {
  const base = readingOf(report);
  const unsaved = Object.entries(settings).filter(
    ([name, values]) => JSON.stringify(values) !== JSON.stringify(report.settings[name].stored),
  );
  level.isNew =
    !level.report ||
    keyOf(level.report) !== keyOf(report) ||
    base.width !== board.width ||
    base.cells.length !== board.cells.length;
  level.report = report;
  level.choice = { file: report.file, level: report.level, settings: Object.fromEntries(unsaved) };
  showBanner("file", "");
  board.load(base, work, history);
}

/**
 * Takes up whatever work was left on that level. False if there is no level to open by default.
 * @param {string} file @param {string | null} name
 */
export const open = (file, name) =>
  inTurn(async () => {
    let report = await read({ file, level: name, settings: {} });
    if (!report.file) return false;
    const settings = findDraft(report)?.settings ?? {};
    if (Object.keys(settings).length > 0)
      report = await read({ file: report.file, level: report.level, settings });

    board.commit();
    const { base, past, future } = board;
    if (level.report && past.length + future.length > 0)
      histories.set(keyOf(level.report), { base, past, future });
    const draft = findDraft(report);
    if (draft) keepDraft(report, draft);
    const history = histories.get(keyOf(report)) ?? { past: [], future: [] };
    histories.delete(keyOf(report));
    showNews("");
    show(report, settings, draft ?? { edits: [], clashes: [] }, history);
    return true;
  });

/** Replays the work on the file as it is now. Call it in turn. @param {Choice} [choice] */
export async function reread(choice = level.choice) {
  const report = await read(choice);
  board.commit();
  if (level.report && level.report.file !== report.file) dropDraft(level.report);
  show(report, choice.settings, board.work, board);
}

/** @param {string} route @param {Record<string, string>} query @param {string} file Where it goes. */
async function write(route, query, file) {
  board.commit();
  const cells = board.cells.slice();
  /** @type {Saved} */
  const saved = await ask(route, { query, cells });
  const before = board.base.cells;
  board.markSaved(
    saved.is_whole ? cells : cells.map((cell, index) => (cell & WALL) | (before[index] & ~WALL)),
  );
  if (saved.is_whole) level.choice = { ...level.choice, settings: {} };
  board.announce("work");
  // The save has been made even if this fails, and then watch.js tries again or says why.
  const isCopy = file !== level.choice.file;
  await reread({ ...level.choice, file }).catch((error) => isCopy && Promise.reject(error));
  showNews(saved.warnings.length > 0 ? `Saved, but ${saved.warnings.join("; and ")}.` : "");
}

export const canSave = () =>
  Boolean(level.report?.can_save && (isUnsaved() || level.report.is_unwritten)) &&
  board.clashes.length === 0;

async function saveOverVersion() {
  if (level.report && canSave())
    await write("save", { version: level.report.version }, level.report.file);
}

export const save = () =>
  inTurn(async () => {
    try {
      await saveOverVersion();
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 409)) throw error;
      await reread();
      await saveOverVersion();
    }
  }).catch((error) => showNews(`Not saved: ${messageOf(error)}.`));

/** The work goes to the new file, and the old one stays as it is. @param {string} name */
export const saveAs = (name) =>
  inTurn(async () => {
    if (board.clashes.length > 0) throw new Error("settle the edits that clash first");
    await write("copy", { name }, name);
  });

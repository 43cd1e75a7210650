// Opening, rereading and saving the level, without ever losing the work on it.
import { ask, NO_CELLS, Refusal } from "./api.js";
import { showBanner, showNews } from "./banner.js";
import { board } from "./board.js";
import { WALL } from "./cells.js";
import { messageOf } from "./dom.js";
import { dropDraft, findDraft, keepDraft, keyOf, presentDraft } from "./drafts.js";
import { hasClashes, isUnsaved, level, readingOf } from "./level.js";
import { isSame } from "./merge.js";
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
 * @param {import("./drafts.js").Draft} draft With the settings that it was asked for with.
 * @param {import("./board.js").History} history
 */
export function show(report, { settings, replaced, ...work }, history) {
  const base = readingOf(report);
  const unsaved = Object.entries(settings).filter(
    ([name, values]) => !isSame(values, report.settings[name].stored),
  );
  level.isNew =
    !level.report ||
    keyOf(level.report) !== keyOf(report) ||
    base.width !== board.width ||
    base.cells.length !== board.cells.length;
  level.report = report;
  level.choice = { file: report.file, level: report.level, settings: Object.fromEntries(unsaved) };
  level.replaced = Object.fromEntries(
    unsaved.map(([name]) => [name, replaced[name] ?? report.settings[name].stored]),
  );
  showBanner("file", "");
  board.load(base, work, history);
  if (board.hasWork && work.size !== board.size)
    showNews(
      `The level was ${work.size} and is now ${board.size}. Your edits have kept their coordinates, so check them before you save.`,
    );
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
    show(report, { edits: [], clashes: [], replaced: {}, ...draft, settings }, history);
    return true;
  });

/** Replays the work on the file as it is now. Call it in turn. @param {string} [file] */
export async function reread(file = level.choice.file) {
  const report = await read({ ...level.choice, file });
  board.commit();
  if (level.report && level.report.file !== report.file) dropDraft(level.report);
  show(report, presentDraft(), board);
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
  if (saved.is_whole) [level.choice, level.replaced] = [{ ...level.choice, settings: {} }, {}];
  board.announce("work");
  // The save has been made even if this fails, and then watch.js tries again or says why.
  const isCopy = file !== level.choice.file;
  await reread(file).catch((error) => isCopy && Promise.reject(error));
  showNews(saved.warnings.length > 0 ? `Saved. Note that ${saved.warnings.join("; and ")}.` : "");
}

export const canSave = () =>
  Boolean(level.report?.can_save && (isUnsaved() || level.report.is_unwritten)) && !hasClashes();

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
  }).catch((error) => showNews(`Not saved: ${messageOf(error)}.`, "save"));

// Why a save failed is of no more use once the level can be read again.
for (const event of ["reset", "retry"]) board.addEventListener(event, () => showNews("", "save"));

/** The work goes to the new file, and the old one stays as it is. @param {string} name */
export const saveAs = (name) =>
  inTurn(async () => {
    if (hasClashes()) throw new Error("settle the changes that clash first");
    await write("copy", { name }, name);
  });

// Changing how the level is read. Each change is a step that can be undone.
import { board } from "./board.js";
import { FINISH, FIRE, locate, LOCK, START } from "./cells.js";
import { read, show } from "./file.js";
import { level } from "./level.js";
import { inTurn } from "./tasks.js";

/** @typedef {import("./level.js").Settings} Settings */
/** @typedef {import("./board.js").Step} Step */

/** Choosing one of these anew replaces what was painted for it. @type {Record<string, number>} */
const PAINTED = { start: START, finish: FINISH, fire: FIRE, lock: LOCK };

/** A setting of one value cannot be unsaid in a level's own override, only overruled. @param {string} name @param {string[]} values */
function sayable(name, values) {
  const setting = level.report?.settings[name];
  if (!setting || setting.is_list || values.length > 0) return values;
  if (setting.stored.length === 0) return undefined;
  if (setting.unspoken.length > 0) return setting.unspoken;
  throw new Error(`${name}: it has no default, so take it out of gridtune.toml`);
}

/**
 * Throws, and changes nothing, if the level would make no sense. Call it in turn.
 * @param {Settings} changes
 * @param {import("./cells.js").Edit[]} restored Edits to make besides the present ones.
 * @returns {Promise<Step>} What would take it back.
 */
export async function applySettings(changes, restored) {
  const settings = { ...level.choice.settings };
  /** @type {Settings} */
  const before = {};
  for (const [name, values] of Object.entries(changes)) {
    before[name] = level.report?.settings[name].values ?? [];
    const said = sayable(name, values);
    if (said) settings[name] = said;
    else delete settings[name];
  }
  const report = await read({ ...level.choice, settings });
  if (report.problem && !level.report?.problem) throw new Error(report.problem);

  board.commit();
  const { work, past, future } = board;
  const replaced = Object.keys(changes).reduce((flags, name) => flags | (PAINTED[name] ?? 0), 0);
  const kept = work.edits.filter(([, , was, is]) => !((was ^ is) & replaced));
  // The history is of use only while the cells keep their places.
  const isSameGrid = report.width === board.width && report.cells.length === board.cells.length;
  show(
    report,
    settings,
    { ...work, edits: [...kept, ...restored] },
    isSameGrid ? { past, future } : { past: [], future: [] },
  );
  const edits = work.edits.filter((edit) => {
    const index = locate(board, edit);
    return edit[2] !== edit[3] && board.cells[index] === board.base.cells[index];
  });
  return { edits, settings: before };
}

/** @param {Settings | (() => Promise<Settings>)} changes Or how to work them out, when their turn comes. */
export const changeSettings = (changes) =>
  inTurn(async () => {
    board.record(
      await applySettings(typeof changes === "function" ? await changes() : changes, []),
    );
    board.announce("work");
  });

// Tries a save after each action, without writing, so that no stroke makes the file unsavable.
import { ask } from "./api.js";
import { showBanner, showNews } from "./banner.js";
import { board } from "./board.js";
import { locate } from "./cells.js";
import { showList } from "./dom.js";
import { level } from "./level.js";
import { draw, scene } from "./scene.js";
import { coalesced, debounced } from "./tasks.js";

/** @typedef {import("./board.js").Step} Step */
/** @typedef {{refusal?: string, warnings?: string[], unpainted?: import("./cells.js").Point[]}} Outcome */

/** Milliseconds. The route comes first. */
const PAUSE = 100;

/** The history as it was when the work was last known to be savable. @type {Step[] | undefined} */
let savable;

/** @param {Outcome} outcome */
function show({ refusal, warnings = [], unpainted = [] }) {
  const cause = level.report?.needs_walls ? "the walls are not chosen yet" : refusal;
  showBanner("unsavable", refusal ? `These edits cannot be saved: ${cause}.` : "");
  showList("warnings", warnings);
  scene.unpainted = unpainted;
  draw();
}

/**
 * Of the last steps, those that can be saved, and do not build on one that cannot.
 * @param {Step[]} steps
 */
async function findSavable(steps) {
  let cells = board.cells.slice();
  for (const { edits } of steps.toReversed())
    for (const edit of edits) cells[locate(board, edit)] = edit[2];
  const kept = [];
  for (const step of steps) {
    if (step.edits.some((edit) => cells[locate(board, edit)] !== edit[2])) continue;
    const next = cells.slice();
    for (const edit of step.edits) next[locate(board, edit)] = edit[3];
    if ((await ask("trial", { cells: next })).refusal) continue;
    kept.push(step);
    cells = next;
  }
  return kept;
}

/** False if no stroke is to blame. @param {string} refusal */
async function takeBack(refusal) {
  const first = savable ? board.past.findIndex((step, i) => step !== savable?.[i]) : -1;
  if (first < 0) return false;
  const revision = board.revision;
  const kept = await findSavable(board.past.slice(first));
  if (revision !== board.revision) return true;
  for (const { edits } of board.past.splice(first).reverse()) board.revert(edits);
  for (const { edits } of kept) {
    for (const edit of edits) board.set(locate(board, edit), edit[3]);
    board.commit();
  }
  board.announce("cells", "work");
  showNews(`A stroke was taken back, as it could not be saved: ${refusal}.`);
  return true;
}

const trySaving = coalesced(async () => {
  if (!board.hasWork || board.isMidAction) return;
  const [{ revision, base }, past] = [board, [...board.past]];
  try {
    /** @type {Outcome} */
    const outcome = await ask("trial");
    if (!outcome.refusal && base === board.base) savable = past;
    if (revision !== board.revision) return;
    if (!outcome.refusal || !(await takeBack(outcome.refusal))) show(outcome);
  } catch {
    show({}); // watch.js says what is wrong with the server or the file.
  }
});
const trySavingSoon = debounced(trySaving, PAUSE);

board.addEventListener("reset", () => (savable = undefined));
board.addEventListener("work", () => {
  // A change of settings is no stroke, and what was savable before it may not be after.
  if (board.past.at(-1)?.settings) savable = undefined;
  if (board.hasWork) return trySavingSoon();
  savable = [...board.past];
  show({});
});

// Tries a save after each action, without writing, so that no stroke makes the file unsavable.
import { ask, isMistake } from "./api.js";
import { showBanner, showNews } from "./banner.js";
import { board } from "./board.js";
import { messageOf, showList } from "./dom.js";
import { level } from "./level.js";
import { draw, scene } from "./scene.js";
import { coalesced, debounced } from "./tasks.js";

/** Milliseconds. The route comes first. */
const PAUSE = 100;

/** The history as it was when the work was last known to be savable. @type {import("./board.js").Step[] | undefined} */
let savable;

/** @param {string[]} warnings @param {import("./cells.js").Point[]} unpainted */
function show(warnings, unpainted) {
  showList("warnings", warnings);
  scene.unpainted = unpainted;
  draw();
}

/** @param {unknown} error */
function takeBack(error) {
  const known = savable ?? [];
  const fresh = board.past.slice(known.length);
  const isOnlyStrokes =
    known.every((step, i) => step === board.past[i]) && !fresh.some((step) => step.settings);
  if (!savable || !isOnlyStrokes || fresh.length === 0) {
    savable = undefined;
    return showBanner("unsavable", `These edits cannot be saved: ${messageOf(error)}.`);
  }
  for (const { edits } of fresh.reverse()) board.revert(edits);
  board.past = [...known];
  board.announce("cells", "work");
  showNews(`That was taken back, as it could not be saved: ${messageOf(error)}.`);
}

const trySaving = coalesced(async () => {
  const [revision, past] = [board.revision, [...board.past]];
  if (!level.report || !board.hasWork || board.isMidAction) return;
  try {
    const { warnings, unpainted } = await ask("trial");
    if (revision !== board.revision) return;
    savable = past;
    showBanner("unsavable", "");
    show(warnings, unpainted);
  } catch (error) {
    if (revision !== board.revision) return;
    show([], []);
    if (isMistake(error)) takeBack(error);
  }
});
const trySavingSoon = debounced(trySaving, PAUSE);

board.addEventListener("reset", () => (savable = undefined));
board.addEventListener("work", () => {
  if (board.hasWork) return trySavingSoon();
  savable = [...board.past];
  showBanner("unsavable", "");
  show([], []);
});

// Undo, redo, and going back to the file.
import { showNews } from "./banner.js";
import { board } from "./board.js";
import { control, messageOf } from "./dom.js";
import { isUnsaved, level } from "./level.js";
import { applySettings, revertSettings } from "./settings.js";
import { inTurn } from "./tasks.js";

/** @typedef {"past" | "future"} Side */

/** Only a change of settings needs the server. @param {Side} from @param {Side} to */
async function moveStep(from, to) {
  const step = board[from].at(-1);
  if (!step || board.isMidAction) return;
  const back = step.settings
    ? await applySettings(step.settings, step.edits)
    : { edits: board.revert(step.edits) };
  board[from] = board[from].filter((each) => each !== step);
  board[to].push(back);
  board.announce("cells", "work");
}

/** @param {Side} from @param {Side} to */
function travel(from, to) {
  if (!board[from].at(-1)?.settings) return moveStep(from, to);
  return inTurn(() => moveStep(from, to)).catch((error) => showNews(messageOf(error)));
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/** It can be undone: first the settings, and then the cells. */
function revert() {
  board.clear();
  const names = Object.keys(level.choice.settings);
  if (names.length > 0) revertSettings(names).catch((error) => showNews(messageOf(error)));
}

control("revert").addEventListener("click", revert);
control("undo").addEventListener("click", undo);
control("redo").addEventListener("click", redo);
board.addEventListener("work", () => {
  control("revert").disabled = !isUnsaved();
  control("undo").disabled = board.past.length === 0;
  control("redo").disabled = board.future.length === 0;
});

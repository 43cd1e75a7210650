// Undo and redo.
import { showNews } from "./banner.js";
import { board } from "./board.js";
import { control, messageOf } from "./dom.js";
import { applySettings } from "./settings.js";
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

control("undo").addEventListener("click", undo);
control("redo").addEventListener("click", redo);
board.addEventListener("work", () => {
  control("undo").disabled = board.past.length === 0;
  control("redo").disabled = board.future.length === 0;
});

// Asks about the edits that could not be replayed.
import { showBanner } from "./banner.js";
import { board } from "./board.js";
import { locate } from "./cells.js";
import { tour } from "./cursor.js";
import { countOf } from "./dom.js";
import { canTake } from "./merge.js";

/** A few are named, and the map shows the rest. */
const NAMED = 3;

export const clashingCells = () =>
  board.clashes
    .map((clash) => locate(board, clash))
    .filter((index) => index >= 0)
    .map((index) => board.pointOf(index));

function ask() {
  const { clashes } = board;
  if (clashes.length === 0) return showBanner("clash", "");
  const names = clashes.slice(0, NAMED).map(([x, y]) => `${x},${y}`);
  const where = names.join(" and ") + (clashes.length > NAMED ? " and more" : "");
  const lost = clashes.filter((clash) => !canTake(board.base, clash)).length;
  const text =
    `The level has changed under your edits, and ${countOf(clashes.length, "cell")} ` +
    `${clashes.length === 1 ? "clashes" : "clash"}: ${where}. ` +
    (lost > 0 ? `Yours cannot be kept at ${lost}, as the cell is gone or a rule holds it. ` : "") +
    "Your other edits are kept.";
  showBanner("clash", text, {
    ...(clashingCells().length > 0 && { Show: () => tour(clashingCells(), 1) }),
    ...(lost < clashes.length && { "Keep mine": () => board.settleClashes(true) }),
    "Take the file’s": () => board.settleClashes(false),
  });
}

board.addEventListener("work", ask);

// Asks about the edits that could not be replayed, and the settings that both sides changed.
import { showBanner, showNews } from "./banner.js";
import { board } from "./board.js";
import { FINISH, locate, START } from "./cells.js";
import { tour } from "./cursor.js";
import { countOf, messageOf } from "./dom.js";
import { clashingSettings, level } from "./level.js";
import { canTake } from "./merge.js";
import { revertSettings } from "./settings.js";

/** A few are named, and the map shows the rest. */
const NAMED = 3;

export const clashingCells = () =>
  board.clashes
    .map((clash) => locate(board, clash))
    .filter((index) => index >= 0)
    .map((index) => board.pointOf(index));

/** @param {import("./cells.js").Edit} clash */
function describe([x, y, before, after]) {
  const moved = (before ^ after) & (START | FINISH);
  if (!moved) return `${x},${y}`;
  return `${after & moved ? "your" : "the file’s"} ${moved & START ? "start" : "finish"} at ${x},${y}`;
}

function askAboutCells() {
  const { clashes } = board;
  if (clashes.length === 0) return showBanner("clash", "");
  const names = clashes.slice(0, NAMED).map(describe);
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

function askAboutSettings() {
  const [name] = clashingSettings();
  if (!name || !level.report) return showBanner("settings", "");
  const { values, stored } = level.report.settings[name];
  const [mine, theirs] = [values, stored].map((list) => list.join(" and ") || "nothing");
  showBanner("settings", `You have set ${name} to ${mine}, and on disk it has become ${theirs}.`, {
    "Keep mine": () => {
      level.replaced[name] = stored;
      board.announce("work");
    },
    "Take the file’s": () => revertSettings([name]).catch((error) => showNews(messageOf(error))),
  });
}

board.addEventListener("work", askAboutCells);
board.addEventListener("work", askAboutSettings);

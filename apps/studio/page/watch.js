// Keeps watch on the server, and on every file that the level was read from.
import { ask, isMistake, NO_CELLS, Refusal } from "./api.js";
import { showBanner } from "./banner.js";
import { board } from "./board.js";
import { messageOf } from "./dom.js";
import { reread } from "./file.js";
import { level } from "./level.js";
import { inTurn, unlessSlow } from "./tasks.js";

/** Both in milliseconds. The second leaves time to read the largest level. */
const [BETWEEN_LOOKS, UNTIL_HUNG] = [1000, 4000];
const KEPT = "Your edits are still here, and Download text keeps them.";

/** A version that could not be read, and need not be tried again. */
let broken = "";
/** Looks in a row that found no file. One is forgiven, as an editor may be replacing it. */
let misses = 0;
let wasCutOff = false;

/** @param {string} text */
function showCutOff(text) {
  wasCutOff = true;
  showBanner("server", `${text} ${KEPT}`);
}

/** @param {import("./level.js").Report} report @param {{version: string, art_version?: string}} now */
async function follow(report, now) {
  const seen = now.version + now.art_version;
  if (report !== level.report || seen === broken) return;
  broken = "";
  if (seen === report.version + report.art_version) return showBanner("file", "");
  await reread().catch((error) => {
    if (!isMistake(error)) throw error;
    broken = seen;
    showBanner("file", `The level has changed on disk and cannot be read: ${messageOf(error)}.`);
  });
}

async function look() {
  const { report } = level;
  if (!report) return;
  const now = await unlessSlow(
    ask("version", { cells: NO_CELLS }),
    () => showCutOff("The studio's server is not answering."),
    UNTIL_HUNG,
  );
  const wasTroubled = wasCutOff || misses > 0 || broken;
  misses = 0;
  showBanner("server", "");
  await inTurn(() => follow(report, now));
  if (wasTroubled && !broken) board.announce("retry");
  wasCutOff = false;
}

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  if (error.status === 0) return showCutOff("The studio's server has stopped.");
  if (error.status === 403)
    return showCutOff("The studio was started again. Go on at the new address that it printed.");
  showBanner("server", "");
  broken = "";
  if (++misses > 1) showBanner("file", `${error.message}. Save as keeps the level and your edits.`);
}

export function watch() {
  setTimeout(() => look().catch(explain).finally(watch), BETWEEN_LOOKS);
}

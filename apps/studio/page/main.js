// Keeps the panels in step with the board, and holds the keyboard shortcuts.
import { ask, coalesced } from "./api.js";
import { board, FINISH, START } from "./board.js";
import { chosen, control, element, radios, showList } from "./dom.js";
import { open, save, showSaveState } from "./file.js";
import { refreshOverlay, togglePlay } from "./overlays.js";
import "./tools.js";
import { accept, discard, followLength, step } from "./tuning.js";
import { canvas, draw, fit, recolour, scene, zoom } from "./view.js";

function whyNoRoute() {
  const has = (/** @type {number} */ flag) =>
    [...board.marked].some((index) => board.cells[index] & flag);
  return !has(START) ? "No start" : !has(FINISH) ? "No finish" : "No route";
}

const analyse = coalesced(async () => {
  // A failure leaves nothing to show; file.js tells of a server that has stopped.
  const found = board.width ? await ask("analyse").catch(() => undefined) : undefined;
  Object.assign(scene, { route: found?.route ?? [], violations: found?.violations ?? [] });
  scene.unit = found?.unit ?? scene.unit;
  element("length").textContent = found ? (found.length_text ?? whyNoRoute()) : "–";
  showList("problems", found?.problems ?? []);
  followLength(found?.length ?? null, found?.is_four_way ?? true);
  showSaveState();
  draw();
});

let analysed = -1;
board.addEventListener("reset", () => recolour());
board.addEventListener("cells", () => {
  control("undo").disabled = !board.canUndo;
  control("redo").disabled = !board.canRedo;
  if (analysed === board.revision) return;
  analysed = board.revision;
  discard();
  analyse();
  if (chosen("overlay") !== "none") refreshOverlay();
});

function nextOverlay() {
  const all = radios("overlay");
  all[(all.findIndex((radio) => radio.checked) + 1) % all.length].click();
}

/** @type {Record<string, () => void>} */
const KEYS = {
  z: () => board.undo(),
  Z: () => board.redo(),
  y: () => board.redo(),
  0: fit,
  "+": () => zoom(1.25),
  "=": () => zoom(1.25),
  "-": () => zoom(0.8),
  t: () => control("target").select(),
  a: accept,
  Escape: discard,
  "[": () => step(-1),
  "]": () => step(1),
  o: nextOverlay,
  p: togglePlay,
};
radios("tool").forEach((tool, index) => {
  KEYS[index + 1] = () => {
    tool.click();
    canvas.focus();
  };
});

addEventListener("keydown", (event) => {
  const withControl = event.ctrlKey || event.metaKey;
  const typing =
    event.target instanceof HTMLSelectElement ||
    (event.target instanceof HTMLInputElement &&
      event.target.type === "number" &&
      /^[\d+-]$/.test(event.key));
  const action =
    withControl && event.key === "s"
      ? save
      : withControl && !/^[zZy]$/.test(event.key)
        ? undefined
        : KEYS[event.key];
  if (!action || event.altKey || (typing && !withControl)) return;
  event.preventDefault();
  action();
});
element("undo").addEventListener("click", KEYS.z);
element("redo").addEventListener("click", KEYS.y);
element("fit").addEventListener("click", fit);

open();

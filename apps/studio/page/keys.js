// The keyboard, and where its focus goes.
import { board } from "./board.js";
import { camera, canvas } from "./camera.js";
import { clashingCells } from "./clashes.js";
import { tour } from "./cursor.js";
import { choose, chosen, control, element, radios } from "./dom.js";
import { save } from "./file.js";
import { redo, undo } from "./history.js";
import { showMaps } from "./maps.js";
import { nextOverlay, togglePlay } from "./overlays.js";
import { scene } from "./scene.js";
import { paintAtCursor, stepCursor } from "./tools.js";
import { accept, discard, flipProposal, stepEdit, stepProposal } from "./tuning.js";

/** @typedef {(event: KeyboardEvent) => unknown} Action */

/** A long step of the cursor in cells, a pan in pixels, and a step of zoom. */
const [STRIDE, PAN, ZOOM] = [10, 64, 1.25];

/** @param {1 | -1} by */
const nextSpot = (by) =>
  board.clashes.length > 0 && !scene.proposal ? tour(clashingCells(), by) : stepEdit(by);

/** @param {number} dx @param {number} dy @returns {Action} */
const arrow = (dx, dy) => (event) => {
  const times = event.ctrlKey || event.altKey || event.metaKey ? STRIDE : 1;
  if (event.shiftKey || chosen("tool") === "pan") camera.pan(-PAN * dx, -PAN * dy);
  else stepCursor([times * dx, times * dy]);
};

/** These mean something else on a control. @type {Record<string, Action>} */
const ON_THE_MAP = {
  arrowleft: arrow(-1, 0),
  arrowright: arrow(1, 0),
  arrowup: arrow(0, -1),
  arrowdown: arrow(0, 1),
  " ": paintAtCursor,
  enter: paintAtCursor,
};

/** @type {Record<string, Action>} */
const WITH_CONTROL = { z: (event) => (event.shiftKey ? redo() : undo()), y: redo, s: save };

/** @type {Record<string, Action>} */
const PLAIN = {
  ...Object.fromEntries(
    radios("tool").map((tool, i) => [i + 1, () => (tool.click(), canvas.focus())]),
  ),
  z: WITH_CONTROL.z,
  y: redo,
  0: () => camera.fit(),
  "+": () => camera.zoom(ZOOM),
  "=": () => camera.zoom(ZOOM),
  "-": () => camera.zoom(1 / ZOOM),
  t: () => (choose("tab", "tune"), control("target").focus(), control("target").select()),
  a: accept,
  b: flipProposal,
  n: (event) => nextSpot(event.shiftKey ? -1 : 1),
  "[": () => stepProposal(-1),
  "]": () => stepProposal(1),
  o: nextOverlay,
  p: togglePlay,
  w: () => element("show-walls").click(),
  r: () => choose("tab", chosen("tab") === "rules" ? "tune" : "rules"),
  m: showMaps,
  escape: () => (discard(), canvas.focus()),
};

/** @param {KeyboardEvent} event @returns {Action | undefined} */
function actionFor(event) {
  const { target } = event;
  const key = event.key.toLowerCase();
  const type = target instanceof HTMLInputElement ? target.type : "";
  if ((target === canvas || target === document.body) && ON_THE_MAP[key]) return ON_THE_MAP[key];
  if (event.ctrlKey || event.metaKey) {
    // AltGr, which some keyboards need for brackets, comes as Ctrl and Alt.
    if (!event.altKey) return type === "text" && key !== "s" ? undefined : WITH_CONTROL[key];
  } else if (event.altKey && /^[a-z]/.test(key)) {
    return undefined;
  }
  if (key === "escape") return PLAIN.escape;
  if (type === "text" || target instanceof HTMLSelectElement) return undefined;
  if (type !== "number") return PLAIN[key];
  // Firefox lets any letter into a number field, and then reads the field as empty.
  if (/^[^\d.,]$/.test(key)) return PLAIN[key] ?? (() => undefined);
  return key === "enter" ? () => canvas.focus() : undefined;
}

addEventListener("keydown", (event) => {
  const action = event.key && !document.querySelector("dialog[open]") && actionFor(event);
  if (!action) return;
  event.preventDefault();
  action(event);
});

// After a click the keys are the map's again. Someone who tabs through the controls stays there.
addEventListener("click", ({ target, detail }) => {
  if (detail === 0 || !(target instanceof Element)) return;
  if (!target.closest("button, label:has([type=radio], [type=checkbox])")) return;
  setTimeout(() => {
    const isTyping = document.activeElement?.matches("select, input:not([type]), [type=number]");
    if (!isTyping && !document.querySelector("dialog[open]")) canvas.focus();
  });
});

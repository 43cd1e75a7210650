// Shows the chosen overlay with its legend, and plays the fire.
import { board } from "./board.js";
import { describeWith, visit } from "./cursor.js";
import { button, choose, chosen, control, css, element, make, messageOf, radios } from "./dom.js";
import { level, onRead } from "./level.js";
import { onChange } from "./route.js";
import { draw, scene } from "./scene.js";
import { changeSettings } from "./settings.js";
import { coalesced, unlessSlow } from "./tasks.js";
import { OVERLAYS } from "./tints.js";

const minute = control("minute");
const FIRE_FIELDS = { "spread-every": control("spread"), "fire-delay": control("delay") };

/** @type {import("./tints.js").Overlay} */
let shown = {};
let playing = 0;

function showMinute() {
  const now = minute.valueAsNumber;
  const route = shown.escape?.route;
  element("clock").textContent = `minute ${now}`;
  scene.run = route && { trail: route.slice(0, now + 1), player: route[now] };
  scene.tint = shown.tintAt?.(now);
  draw();
}

/** @param {number[]} colours */
function swatch(colours) {
  const made = make("i", {});
  made.style.background =
    colours.length > 1 ? `linear-gradient(90deg, ${colours.map(css)})` : css(colours[0]);
  return made;
}

/** @param {import("./tints.js").Overlay} overlay @param {string} [instead] Why there is none. */
function show(overlay, instead) {
  shown = overlay;
  const { legend = [], best = [], escape } = overlay;
  element("legend").replaceChildren(
    ...legend.map(([colours, label]) => make("li", {}, swatch(colours), label)),
    ...(instead ? [make("li", { className: "instead" }, instead)] : []),
  );
  element("best").replaceChildren(
    ...best.map(({ cell, label }) => button(label, () => visit(cell))),
  );
  scene.best = best.map(({ cell }) => cell);
  element("escape").textContent = escape?.summary ?? "";
  minute.disabled = control("play").disabled = !escape;
  if (escape) minute.max = String(escape.minutes);
  else pause();
  describeWith(overlay.valueAt);
  showMinute();
}

const refresh = coalesced(async () => {
  const [kind, revision] = [chosen("overlay"), board.revision];
  if (!level.report) return;
  try {
    const overlay = await unlessSlow(OVERLAYS[kind](), () => show({}, "working it out…"));
    if (revision === board.revision && kind === chosen("overlay")) show(overlay);
  } catch (error) {
    show({}, messageOf(error));
  }
});

function pause() {
  clearInterval(playing);
  playing = 0;
  element("play").textContent = "Play";
}

/** A run takes at most ten seconds, however many minutes it has. */
export function togglePlay() {
  if (playing || !shown.escape) return pause();
  const last = Number(minute.max);
  if (minute.valueAsNumber === last) minute.value = "0";
  element("play").textContent = "Pause";
  playing = setInterval(
    () => {
      minute.valueAsNumber += Math.ceil(last / 200);
      showMinute();
      if (minute.valueAsNumber === Number(minute.max)) pause();
    },
    Math.min(200, Math.max(50, 6000 / last)),
  );
}

export function nextOverlay() {
  const all = radios("overlay");
  all[(all.findIndex((radio) => radio.checked) + 1) % all.length].click();
}

for (const radio of radios("overlay")) {
  radio.addEventListener("input", () => {
    element("overlay").hidden = radio.value === "none";
    element("fire").hidden = radio.value !== "fire";
    if (radio.value !== "none") choose("tab", "tune");
    show({});
    refresh();
  });
}
for (const [name, field] of Object.entries(FIRE_FIELDS)) {
  field.addEventListener("input", refresh);
  field.addEventListener("change", () => {
    if (field.validity.valid)
      changeSettings({ [name]: [field.value] }).catch((error) => show({}, messageOf(error)));
  });
}
onRead((report) => {
  if (level.isNew) show({});
  const values = [report.spread_every, report.fire_delay];
  Object.values(FIRE_FIELDS).forEach((field, i) => {
    if (field !== document.activeElement) field.value = String(values[i]);
  });
});
onChange(refresh);
minute.addEventListener("input", showMinute);
element("play").addEventListener("click", togglePlay);

// Colours the cells by a number that the server has worked out for each, and plays the fire.
import { ask, askField, coalesced } from "./api.js";
import { board, WALL } from "./board.js";
import { chosen, control, element, messageOf, radios, showList } from "./dom.js";
import { css, recolour, scene } from "./view.js";

/** @typedef {import("./view.js").Tint} Tint */
/** @typedef {[colours: number[], label: string][]} Legend */

const UNBOUNDED = 2 ** 31 - 1;
const HEAT = [0xfffbd9, 0xc4e8b4, 0x6cc5c0, 0x4f96d6];
const SHORTER = [0x2f4d7a, 0x2e9bf0];
const LONGER = [0xffe39a, 0xf7a83b];
const [LOST, CUT, FLAMES] = [0x6f6668, 0xee7f63, 0xe85d04];
const minute = control("minute");

/** Shows one minute of the fire. @type {(() => void) | undefined} */
let showMinute;
let playing = 0;

/** The colour for each number from 0 to `most`. @param {number[]} stops @param {number} most */
function ramp(stops, most) {
  const table = Array.from({ length: 64 }, (_, step) => {
    const along = (step / 63) * (stops.length - 1);
    const stop = Math.min(Math.floor(along), stops.length - 2);
    /** @param {number} shift */
    const mix = (shift) =>
      Math.round(
        ((stops[stop] >> shift) & 0xff) * (stop + 1 - along) +
          ((stops[stop + 1] >> shift) & 0xff) * (along - stop),
      ) << shift;
    return mix(16) | mix(8) | mix(0);
  });
  return (/** @type {number} */ value) => table[Math.round((63 * value) / Math.max(most, 1))];
}

/** @param {Int32Array} values */
const largest = (values) =>
  values.reduce((most, value) => (value > most && value < UNBOUNDED ? value : most), 0);
/** @param {Tint} tint @returns {Tint} */
const onFloor = (tint) => (index) => (board.cells[index] & WALL ? undefined : tint(index));

export const fireRules = () => ({
  "spread-every": control("spread").value,
  "fire-delay": control("delay").value,
});

/** Each asks the server, and returns a function that shows the answer and gives its legend. @type {Record<string, () => Promise<() => Legend>>} */
const OVERLAYS = {
  async none() {
    return () => (recolour(), []);
  },

  async distance() {
    const moves = await askField({ kind: "distance" });
    const most = largest(moves);
    const heat = ramp(HEAT, most);
    return () => {
      recolour(onFloor((index) => (moves[index] < 0 ? LOST : heat(moves[index]))));
      return [
        [HEAT, `0 to ${most} ${scene.unit} from the start`],
        [[LOST], "out of reach"],
      ];
    };
  },

  async "what-if"() {
    const [lengths, { length }] = await Promise.all([
      askField({ kind: "what-if" }),
      ask("analyse"),
    ]);
    const now = length ?? largest(lengths) + 1;
    const saved =
      now - lengths.reduce((least, value) => (value >= 0 && value < least ? value : least), now);
    const added = Math.max(0, largest(lengths) - now);
    const [saves, adds] = [ramp(SHORTER, saved), ramp(LONGER, added)];
    return () => {
      recolour((index) => {
        const after = lengths[index];
        if (after === (length ?? -1)) return undefined;
        return after < 0 ? CUT : after < now ? saves(now - after) : adds(after - now);
      });
      return [
        [
          SHORTER,
          length === null ? "removing it makes a route" : `removing it saves up to ${saved}`,
        ],
        [LONGER, `a wall here adds up to ${added}`],
        [[CUT], "a wall here cuts the route"],
      ];
    };
  },

  async fire() {
    const rules = fireRules();
    const [result, fire, latest] = await Promise.all([
      ask("escape", rules),
      askField({ ...rules, kind: "fire" }),
      askField({ ...rules, kind: "latest" }),
    ]);
    const most = largest(latest);
    const heat = ramp([...HEAT].reverse(), most);
    const route = result.route ?? [];
    return () => {
      minute.max = String(Math.max(result.time ?? largest(fire), 1));
      element("escape").textContent = result.summary;
      showMinute = () => {
        const now = minute.valueAsNumber;
        element("clock").textContent = `minute ${now}`;
        scene.run = { trail: route.slice(0, now + 1), player: route[now] };
        recolour(
          onFloor((index) =>
            fire[index] <= now
              ? FLAMES
              : latest[index] < 0
                ? LOST
                : latest[index] === UNBOUNDED
                  ? undefined
                  : heat(latest[index]),
          ),
        );
      };
      showMinute();
      return [
        [[...HEAT].reverse(), `leave by minute 0 to ${most}`],
        [[LOST], `doomed: ${result.doomed_cells} of ${result.floor_cells} cells`],
        [[FLAMES], "burning"],
      ];
    };
  },
};

/** @param {Legend} legend */
function showLegend(legend) {
  showList(
    "legend",
    legend.map(([, label]) => label),
  );
  legend.forEach(([colours], row) => {
    const swatch = document.createElement("i");
    swatch.style.background =
      colours.length > 1 ? `linear-gradient(90deg, ${colours.map(css)})` : css(colours[0]);
    element("legend").children[row].prepend(swatch);
  });
}

export const refreshOverlay = coalesced(async () => {
  const [kind, revision] = [chosen("overlay"), board.revision];
  element("fire").hidden = kind !== "fire";
  const show = await OVERLAYS[kind]().catch(
    (error) => () => (recolour(), showList("legend", [messageOf(error)])),
  );
  if (revision !== board.revision) return;
  scene.run = showMinute = undefined;
  const legend = show();
  if (legend) showLegend(legend);
  if (!showMinute) pause();
});

function pause() {
  clearInterval(playing);
  playing = 0;
  element("play").textContent = "Play";
}

/** A run takes at most ten seconds, however many minutes it has. */
export function togglePlay() {
  if (playing || !showMinute) return pause();
  const last = Number(minute.max);
  if (minute.valueAsNumber === last) minute.value = "0";
  element("play").textContent = "Pause";
  playing = setInterval(
    () => {
      minute.valueAsNumber += Math.ceil(last / 200);
      showMinute?.();
      if (minute.valueAsNumber === last) pause();
    },
    Math.min(200, Math.max(50, 6000 / last)),
  );
}

for (const input of [...radios("overlay"), control("spread"), control("delay")])
  input.addEventListener("input", refreshOverlay);
minute.addEventListener("input", () => showMinute?.());
element("play").addEventListener("click", togglePlay);

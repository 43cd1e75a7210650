// Opening, saving and downloading, and keeping watch on the file and on the server.
import { ask, choice, Refusal, request } from "./api.js";
import { board } from "./board.js";
import { chosen, control, download, element, messageOf, showBanner, showList } from "./dom.js";
import { fireRules } from "./overlays.js";
import { fit } from "./view.js";

const CONFLICT =
  "The file has changed on disk, so these edits cannot be saved over it. Download them, or reload.";
const STOPPED =
  "The studio's server has stopped. Your edits are still here: use Download text to keep them.";

let name = "level";
let canSave = false;
/** The version that the edits are of, and the last one that was seen on disk. */
let [version, seen] = ["", ""];
/** Counts opens and saves, during which a change on disk is this page's own doing. */
let [begun, ended] = [0, 0];

export function showSaveState() {
  const unsaved = board.isUnsaved;
  element("unsaved").hidden = !unsaved;
  control("save").disabled = !unsaved || !canSave;
}

/** @param {string} id @param {[label: string, value: string][]} options @param {string} value */
function fillSelect(id, options, value) {
  element(`${id}-field`).hidden = options.length < 2;
  element(id).replaceChildren(...options.map(([label, each]) => new Option(label, each)));
  control(id).value = value;
}

/** Runs a request that reads or writes the file, and shows why if it fails. @param {() => Promise<void>} task */
async function withFile(task) {
  begun++;
  try {
    await task();
  } catch (error) {
    const conflict = error instanceof Refusal && error.status === 409;
    showBanner(
      conflict ? CONFLICT : error instanceof Refusal ? messageOf(error) : STOPPED,
      conflict,
    );
  } finally {
    ended++;
  }
}

export const open = (wanted = choice) =>
  withFile(async () => {
    const revision = board.revision;
    const file = await ask("open", wanted, "");
    if (revision !== board.revision && board.isUnsaved) throw new Refusal(CONFLICT, 409);
    const sameView = wanted === choice && file.width === board.width;
    Object.assign(choice, wanted, { level: String(file.index) });
    ({ name, can_save: canSave, version, version: seen } = file);
    document.title = `${name} – gridtune studio`;
    element("name").textContent = name;

    /** @param {string[]} labels @returns {[string, string][]} */
    const numbered = (labels) => labels.map((label, index) => [label, String(index)]);
    fillSelect("level", numbered(file.levels), choice.level);
    fillSelect("walls", [["Choose…", ""], ...numbered(file.wall_choices)], choice.walls);
    showList("notes", file.notes ?? []);
    showBanner(
      file.cells
        ? ""
        : "It is not obvious which cells are walls. Choose them from the Walls list above.",
    );
    if (!sameView)
      [control("spread").value, control("delay").value] = [file.spread_every, file.fire_delay];
    board.load(file.cells ?? "", file.width ?? 0, file.origin ?? [0, 0]);
    if (!sameView) fit();
  });

export const save = () =>
  withFile(async () => {
    if (control("save").disabled) return;
    const cells = board.cells.slice();
    const saved = await ask("save", { version }, cells);
    version = seen = saved.version;
    board.markSaved(cells);
    showSaveState();
    showBanner(saved.warnings.length > 0 ? `Saved, but ${saved.warnings.join("; and ")}.` : "");
  });

let stopped = false;

async function watch() {
  const quiet = begun === ended && begun;
  try {
    const now = (await ask("version", {}, "")).version;
    stopped = false;
    if (quiet !== begun || now === seen) return;
    seen = now;
    if (now === version) showBanner("");
    else if (board.isUnsaved) showBanner(CONFLICT, true);
    else await open();
  } catch (error) {
    // A file that is missing for a moment is being saved by its editor.
    if (error instanceof Refusal && error.status !== 403) return;
    if (!stopped) showBanner(STOPPED);
    stopped = true;
  } finally {
    setTimeout(watch, 1000);
  }
}

for (const key of /** @type {const} */ (["level", "walls"])) {
  element(key).addEventListener("change", () => {
    const value = control(key).value;
    control(key).value = choice[key];
    if (!board.isUnsaved || confirm("Drop the unsaved edits?")) open({ ...choice, [key]: value });
  });
}
const stem = () => name.replace(/\.[^.]*$/, "");
element("save").addEventListener("click", save);
element("reload").addEventListener("click", () => open());
element("dismiss").addEventListener("click", () => showBanner(""));
element("download-text").addEventListener("click", () =>
  download(`${stem()}.txt`, new Blob([board.toText()])),
);
element("download-picture").addEventListener("click", () =>
  withFile(async () => {
    download(
      `${stem()}-picture.png`,
      await (await request("picture", { ...fireRules(), kind: chosen("overlay") })).blob(),
    );
  }),
);
addEventListener("beforeunload", (event) => board.isUnsaved && event.preventDefault());
setTimeout(watch, 1000);

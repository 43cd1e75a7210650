// The dialogs that list the folder's maps and make new ones.
import { ask, NO_CELLS } from "./api.js";
import { showNews } from "./banner.js";
import { canvas } from "./camera.js";
import { control, countOf, element, make, messageOf } from "./dom.js";
import { findDraft } from "./drafts.js";
import { open, saveAs } from "./file.js";
import { level } from "./level.js";

/** @typedef {{file: string, level: string | null, error: string | null, failures: string[]}} Listed */

/** @param {string} id */
const dialog = (id) => /** @type {HTMLDialogElement} */ (element(id));

/** What the naming dialog does with its name. @type {(name: string) => Promise<unknown>} */
let useName = saveAs;

/** @param {Listed} map @param {string | null} folder */
function rowOf(map, folder) {
  const faults = map.error ? [map.error] : map.failures;
  const onclick = () =>
    open(map.file, map.level).then(
      () => dialog("maps").close(),
      (error) => (element("maps-status").textContent = messageOf(error)),
    );
  return make(
    "button",
    { onclick, className: map.error ? "unread" : faults.length > 0 ? "failed" : "passed" },
    make("b", {}, map.level ? `${map.file} › ${map.level}` : map.file),
    make("span", { title: faults.join("\n") }, faults.join("; ") || "passes"),
    findDraft({ ...map, folder }) ? make("mark", {}, "unsaved") : "",
  );
}

function filterMaps() {
  const wanted = control("maps-filter").value.toLowerCase();
  for (const row of element("maps-list").querySelectorAll("button"))
    row.hidden = !row.firstChild?.textContent?.toLowerCase().includes(wanted);
}

async function listMaps() {
  element("maps-status").textContent = "Checking the maps…";
  try {
    /** @type {{folder: string | null, maps: Listed[]}} */
    const { folder, maps } = await ask("maps", { cells: NO_CELLS });
    const passed = maps.filter((map) => !map.error && map.failures.length === 0);
    element("maps-status").textContent =
      maps.length > 0
        ? `${countOf(maps.length, "level")} as saved, of which ${passed.length} pass the check.`
        : "There are no maps here yet.";
    element("maps-list").replaceChildren(...maps.map((map) => rowOf(map, folder)));
    filterMaps();
  } catch (error) {
    element("maps-status").textContent = messageOf(error);
    element("maps-list").replaceChildren();
  }
}

let listing = Promise.resolve();

export function showMaps() {
  if (control("show-maps").disabled || dialog("maps").open) return;
  dialog("maps").showModal();
  control("maps-filter").select();
  listing = listMaps();
}

/** @param {"New level" | "Save as"} title @param {string} name @param {typeof useName} action */
function askName(title, name, action) {
  useName = action;
  element("naming-title").textContent = title;
  element("naming-error").textContent = "";
  element("size").hidden = title !== "New level";
  control("new-name").value = name;
  dialog("naming").showModal();
  control("new-name").setSelectionRange(name.lastIndexOf("/") + 1, name.lastIndexOf("."));
}

/** @param {string} name */
async function create(name) {
  const query = { name, width: control("new-width").value, height: control("new-height").value };
  const { warnings } = await ask("create", { query, cells: NO_CELLS });
  await open(name, null);
  showNews(warnings.join("; "));
}

element("show-maps").addEventListener("click", showMaps);
element("maps-filter").addEventListener("input", filterMaps);
element("maps-filter").addEventListener("keydown", async (event) => {
  if (event.key !== "Enter") return;
  await listing;
  const first = element("maps-list").querySelector("button:not([hidden])");
  if (dialog("maps").open && first instanceof HTMLElement) first.click();
});
for (const id of ["new", "maps-new"])
  element(id).addEventListener("click", () => askName("New level", "new.txt", create));
element("save-as").addEventListener("click", () =>
  askName("Save as", level.choice.file.replace(/(\.[^./]*)?$/, "-2$1"), saveAs),
);
element("naming-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  control("naming-done").disabled = true;
  try {
    await useName(control("new-name").value.trim());
    for (const id of ["naming", "maps"]) dialog(id).close();
  } catch (error) {
    element("naming-error").textContent = messageOf(error);
  } finally {
    control("naming-done").disabled = false;
  }
});
for (const id of ["maps", "naming"]) {
  element(`${id}-close`).addEventListener("click", () => dialog(id).close());
  dialog(id).addEventListener("close", () => canvas.focus());
}

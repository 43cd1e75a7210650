// The bar on top: the level's name, and saving and downloading it.
import { askBytes } from "./api.js";
import { showNews } from "./banner.js";
import { board } from "./board.js";
import { canvas } from "./camera.js";
import { toText } from "./cells.js";
import { chosen, control, element, make, messageOf } from "./dom.js";
import { canSave, open, save } from "./file.js";
import { isUnsaved, level, onRead } from "./level.js";
import { fireRules } from "./tints.js";

/** Milliseconds for the browser to begin a download. */
const DOWNLOAD_TIME = 60_000;

/** @param {string} ending @param {BlobPart} bytes */
function download(ending, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  make("a", { href, download: level.report?.name.replace(/\.[^.]*$/, "") + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

onRead((report) => {
  document.title = `${report.name} – gridtune studio`;
  const place = { file: report.file, ...(report.level && { level: report.level }) };
  history.replaceState(null, "", `#${new URLSearchParams(place)}`);
  element("name").textContent = report.file;
  element("level").hidden = report.levels.length < 2;
  element("level").replaceChildren(...report.levels.map((name) => new Option(name, name)));
  control("level").value = report.level ?? "";
  for (const id of ["show-maps", "new", "save-as"]) control(id).disabled = !report.can_save;
  for (const id of ["download-text", "download-picture"]) control(id).disabled = report.needs_walls;
});
board.addEventListener("work", () => {
  element("unsaved").hidden = !isUnsaved() && !level.report?.is_unwritten;
  control("save").disabled = !canSave();
});

element("level").addEventListener("change", () => {
  open(level.choice.file, control("level").value).then(
    () => canvas.focus(),
    (error) => {
      control("level").value = level.choice.level ?? "";
      showNews(`That level cannot be opened: ${messageOf(error)}.`);
    },
  );
});
element("save").addEventListener("click", save);
element("download-text").addEventListener("click", () => download(".txt", toText(board)));
element("download-picture").addEventListener("click", () =>
  askBytes("picture", { query: { ...fireRules(), kind: chosen("overlay") } }).then(
    (bytes) => download("-picture.png", bytes),
    (error) => showNews(`There is no picture to download: ${messageOf(error)}.`),
  ),
);

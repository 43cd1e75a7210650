// Starts the page. Each module ties its own part of it to the board.
import "./header.js";
import "./keys.js";
import "./rules.js";
import "./trial.js";
import "./view.js";

import { showBanner } from "./banner.js";
import { canvas } from "./camera.js";
import { messageOf } from "./dom.js";
import { open } from "./file.js";
import { showMaps } from "./maps.js";
import { watch } from "./watch.js";

/** The address names the level, so that a reload comes back to it. */
async function openFromAddress() {
  const place = new URLSearchParams(location.hash.slice(1));
  try {
    if (!(await open(place.get("file") ?? "", place.get("level")))) showMaps();
  } catch (error) {
    showBanner("file", `The level cannot be opened: ${messageOf(error)}.`, {
      "Try again": openFromAddress,
      Maps: showMaps,
    });
  }
}

canvas.focus();
addEventListener("hashchange", openFromAddress);
openFromAddress();
watch();

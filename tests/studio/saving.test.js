// What a save writes, and that every stroke can be saved.
import assert from "node:assert/strict";
import fs from "node:fs";
import { studioTests } from "./harness.js";
import { ONE_LAYER, tmx } from "./maps.js";

const studioTest = studioTests();

const meadowFiles = (studio) =>
  ["meadow/meadow.tmx", "meadow/gridtune.toml"].map((name) => studio.read(name));

studioTest("markers, locks and walls are saved for the command line too", async (studio, open) => {
  const ours = "# Ours\nlength = 9 # short\n";
  studio.write("gridtune.toml", ours);
  studio.write("yard.tmx", tmx({ Ground: ONE_LAYER }));
  await open("yard.tmx");
  await studio.shows("#length", "No walls yet");
  await studio.drag([0, 0]);
  await studio.shows("#length", "No start");
  await studio.paint("start", [1, 2]);
  await studio.paint("finish", [5, 2]);
  await studio.paint("lock", [2, 3], [4, 3]);
  await studio.paint("wall", [1, 1]);
  await studio.save();

  const level = "#######\n##....#\n#S.#.F#\n#.___.#\n#######\n";
  assert.equal(studio.asText("yard.tmx"), level);
  assert.equal(
    studio.read("gridtune.toml"),
    `${ours}\n[[override]]\nfiles = "yard.tmx"\nwalls = "layer:Ground=2"\n` +
      'start = "1,2"\nfinish = "5,2"\nlock = "2,3..4,3"\n',
  );
  assert.equal(studio.exportWithTiled("yard.tmx").layers[0].data[8], 2);

  await studio.stop();
  await studio.serve("yard.tmx");
  await studio.go(studio.address);
  await studio.shows("#length", "6 moves");
  assert.equal(await studio.downloadText(), level);
});

studioTest(
  "save, undo, save restores every byte; a double click saves once",
  async (studio, open) => {
    const before = meadowFiles(studio);
    const page = await open("meadow/meadow.tmx");
    await studio.shows("#length", "39 moves");
    await studio.paint("floor", [8, 3], [8, 6]);
    await studio.paint("start", [4, 7]);
    await studio.paint("wall", [3, 7]);
    let saves = 0;
    page.on("request", (request) => (saves += request.url().includes("api/save")));
    await page.dblclick("#save");
    await studio.hides("#unsaved");
    meadowFiles(studio).forEach((file, i) => assert.notEqual(file, before[i]));
    assert.doesNotMatch(await page.textContent("#banner"), /disk|Not saved/);
    studio.exportWithTiled("meadow/meadow.tmx");

    await studio.press("z", "z", "z");
    await studio.save();
    assert.deepEqual(meadowFiles(studio), before);
    assert.equal(saves, 2);
  },
);

studioTest(
  "a Godot scene opens with its collision as walls, and is saved",
  async (studio, open) => {
    const scene = fs.readFileSync(
      new URL("../fuzz/inputs/level/godot4.tscn", import.meta.url),
      "utf8",
    );
    studio.write("maze.tscn", scene);
    await open("maze.tscn", "--start", "1,1", "--finish", "1,3");
    await studio.shows("#length", "10 moves");
    await studio.paint("floor", [1, 2]);
    await studio.shows("#length", "2 moves");
    await studio.save();
    assert.equal(studio.inspect("maze.tscn", "--start", "1,1", "--finish", "1,3").length, 2);

    await studio.press("z");
    await studio.save();
    assert.equal(studio.read("maze.tscn"), scene);
  },
);

studioTest("no stroke makes the file unsavable", async (studio, open) => {
  const things = `<objectgroup id="5" name="Things">
<object id="1" type="rock" x="64" y="16" width="48" height="48"><ellipse/></object>
<object id="2" type="rock" x="112" y="64" width="16" height="16"/></objectgroup>`;
  studio.write("yard.tmx", tmx({ Ground: Array(5).fill("11111111") }, things));
  studio.write("gridtune.toml", 'walls = "object:rock"\nstart = "0,0"\nfinish = "2,0"\n');
  await open("yard.tmx");
  await studio.shows("#length", "2 moves");
  await studio.paint("fire", [1, 0], [2, 0]);
  await studio.paint("start", [3, 0], [2, 0]);
  await studio.paint("wall", [0, 0]);
  await studio.paint("unlock", [5, 2]);
  await studio.paint("floor", [5, 2]);
  await studio.shows("#cursor", "held");
  const shown = await studio.downloadText();
  assert.match(shown, /^#\*FS\./);
  await studio.save();
  assert.equal(studio.asText("yard.tmx"), shown);
  studio.exportWithTiled("yard.tmx");
});

studioTest("a stroke that the file cannot take is taken back", async (studio, open) => {
  const rock = '<object id="1" type="rock" x="0" y="0" width="32" height="32"><ellipse/></object>';
  studio.write(
    "yard.tmx",
    tmx({ Ground: Array(3).fill("1111") }, `<objectgroup>${rock}</objectgroup>`),
  );
  const page = await open("yard.tmx", "--walls", "object:rock");
  await studio.shows("#length", "No start");
  // In one go, so that all three strokes are tried together.
  await studio.hover([3, 0]);
  await page.evaluate(() => {
    for (const key of ["3", " ", "ArrowDown", "1", " ", "ArrowDown", "3", " "])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await studio.shows("#banner", /taken back.*no wall plain enough/);
  await studio.save();
  assert.match(studio.asText("yard.tmx"), /_\n.*\.\n.*_\n$/);
});

studioTest("rules that were saved between two edits are undone with them", async (studio, open) => {
  const before = meadowFiles(studio);
  const page = await open("meadow/meadow.tmx");
  await studio.shows("#length", "39 moves");
  await studio.paint("floor", [8, 3], [8, 6]);
  await studio.save();
  await studio.press("r");
  await page.selectOption("#diagonals-field", "always");
  await studio.save();
  await studio.press("z", "z");
  await studio.shows("#length", "39 moves");
  await studio.save();
  assert.deepEqual(meadowFiles(studio), before);
});

studioTest("without settings, no save leaves a level that does not load", async (studio, open) => {
  await open("keep/keep.tmx", "--no-config");
  await studio.shows("#length", "40 moves");
  await studio.drag([2, 2], [3, 2]);
  await studio.paint("unlock", [2, 2]);
  await studio.paint("wall", [1, 1]);
  await studio.page.click("#save");
  await studio.shows("#banner", "only the walls were written");
  await studio.shows("#unsaved");
  assert.match(studio.asText("keep/keep.tmx"), /\n##\..*\n#\.S\./);

  await studio.stop();
  await studio.serve("vault.txt", "--no-config", "--start", "3,1");
  await studio.go(studio.address);
  await studio.shows("#length", "134 moves");
  await studio.drag([3, 1], [5, 1]);
  await studio.paint("wall", [3, 1]);
  await studio.shows("#banner", /taken back.*no longer fit its settings/);
});

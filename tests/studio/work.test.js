// Nothing that the user has done is lost, and nothing that others have done either.
import assert from "node:assert/strict";
import fs from "node:fs";
import { eventually, studioTests } from "./harness.js";
import { ONE_LAYER, tmx } from "./maps.js";

const studioTest = studioTests();

const meadowFiles = (studio) =>
  ["meadow/meadow.tmx", "meadow/gridtune.toml"].map((name) => studio.read(name));
const glyphAt = (text, [x, y]) => text.split("\n")[y][x];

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

studioTest("unsaved work survives a reload and a level switch", async (studio, open) => {
  const page = await open("keep/cellars.ldtk");
  await studio.shows("#length", "23 moves");
  await studio.paint("floor", [5, 1]);
  await studio.paint("lock", [2, 2]);
  const cellar = await studio.downloadText();
  await page.selectOption("#level", "Cistern");
  await studio.shows("#length", "31 moves");
  await studio.press("r");
  await page.selectOption("#diagonals-field", "always");
  await studio.hides("#length", "31 moves");
  await studio.shows("#length", "moves");
  const cistern = await page.textContent("#length");

  await page.selectOption("#level", "Cellar");
  await studio.hides("#length", cistern);
  assert.equal(await studio.downloadText(), cellar);
  await studio.press("z");
  assert.equal(glyphAt(await studio.downloadText(), [2, 2]), ".");
  await studio.press("y");
  await page.selectOption("#level", "Cistern");
  await studio.shows("#length", cistern);

  await studio.go();
  await studio.shows("#length", cistern);
  await studio.save();
  await page.selectOption("#level", "Cellar");
  await studio.shows("#unsaved");
  await studio.save();
  assert.equal(studio.asText("keep/cellars.ldtk", "--level", "Cellar"), cellar);
  assert.equal(
    `${studio.inspect("keep/cellars.ldtk", "--level", "Cistern").length} moves`,
    cistern,
  );
});

studioTest(
  "a save after the settings or the tileset change has only the edit",
  async (studio, open) => {
    const solid = '<properties><property name="solid" type="bool" value="true"/></properties>';
    studio.replace("keep/tiles.tsx", "</tileset>", `<tile id="1">${solid}</tile></tileset>`);
    studio.write("gridtune.toml", 'walls = "property:solid"\n');
    const map = tmx({ Ground: ONE_LAYER });
    studio.write("yard.tmx", map);
    const page = await open("yard.tmx");
    await studio.shows("#length", "No start");
    // The page is kept from hearing of the changes until it saves.
    await page.route("**/api/version?*", () => {});
    await studio.paint("wall", [1, 3]);
    studio.replace("keep/tiles.tsx", 'type="Chest"/>', `>${solid}</tile>`);
    await studio.save();
    const once = map.replace("2,1,1,1,1,1,2", "2,2,1,1,1,1,2");
    assert.equal(studio.read("yard.tmx"), once);
    assert.equal(glyphAt(await studio.downloadText(), [3, 1]), "#");

    await studio.paint("wall", [5, 3]);
    studio.write("gridtune.toml", 'walls = "layer:Ground=2"\n');
    await studio.save();
    assert.equal(studio.read("yard.tmx"), once.replace("2,2,1,1,1,1,2", "2,2,1,1,1,2,2"));
  },
);

studioTest("every file that the level was read from is watched", async (studio, open) => {
  await open("keep/keep.tmx");
  await studio.shows("#length", "40 moves");
  studio.replace("keep/gridtune.toml", '["object:Spawn"]', '"3,2"');
  await studio.shows("#length", "39 moves");
  const tile = await eventually(async () => {
    const colours = await studio.colours([8, 1], 12);
    assert.ok(!colours.endsWith(",0"));
    return colours;
  });
  fs.copyFileSync(studio.path("meadow/tiles.png"), studio.path("keep/tiles.png"));
  await eventually(async () => assert.notEqual(await studio.colours([8, 1], 12), tile));
  studio.write("keep/tiles.tsx", "<tileset");
  await studio.shows("#banner", /cannot be read: .*tiles.tsx/);
});

studioTest("edits are replayed on a changed file, and only clashes asked", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.paint("floor", [6, 1]);
  studio.replace("vault.txt", "#F......#...#", "#F..........#");
  await eventually(async () => assert.equal(glyphAt(await studio.downloadText(), [8, 13]), "."));
  assert.equal(glyphAt(await studio.downloadText(), [6, 1]), ".");
  assert.equal(await page.textContent("#banner"), "");
  await studio.press("z");
  assert.equal(await studio.downloadText(), studio.read("vault.txt"));
  await studio.press("y");

  await studio.paint("wall", [2, 1], [3, 1]);
  studio.replace("vault.txt", "#S....#", "#S*...#");
  await studio.shows("#banner", "1 cell clashes: 2,1.");
  assert.equal(await page.isDisabled("#save"), true);
  await studio.go();
  await studio.shows("#banner", "1 cell clashes: 2,1.");
  assert.match(await studio.downloadText(), /\n#S\*#\.{4}/);
  await page.click("text=Keep mine");
  await studio.save();
  assert.match(studio.read("vault.txt"), /\n#S##\.{4}[^]*#F\.{10}#/);
});

studioTest("a level that has changed its size under the edits says so", async (studio, open) => {
  await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.paint("lock", [3, 0]);
  studio.write("vault.txt", studio.read("vault.txt").replace(/^#/gm, "##"));
  await studio.shows("#banner", /was 33x15 and is now 34x15/);
});

studioTest("undo never brings back what was changed on disk", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.drag([1, 1], [2, 1]);
  studio.replace("vault.txt", "#S....#", "#....S#");
  await studio.shows("#banner", "the file’s start at 5,1 and your start at 2,1");
  await page.click("text=Take the file’s");
  await studio.press("z", "z");
  await studio.shows("#length", "132 moves");
  assert.equal(await studio.downloadText(), studio.read("vault.txt"));
  assert.equal(await page.isVisible("#unsaved"), false);
});

studioTest("walls and level are remembered by name, and names stay text", async (studio, open) => {
  const name = "<img src=x onerror=alert(1)>";
  const project = studio.read("keep/cellars.ldtk");
  studio.write("odd.ldtk", project.replace('"wall"', '"rock"').replaceAll("Terrain", name));
  const page = await open("odd.ldtk");
  await studio.shows("#banner", "which cells are walls");
  await page.selectOption("#level", "Cistern");
  await page.waitForURL(/Cistern/);
  await page.getByRole("button", { name: `layer:${name}`, exact: true }).click();
  await studio.shows("#length", "31 moves");

  const changed = JSON.parse(studio.read("odd.ldtk"));
  changed.levels.reverse();
  for (const { layerInstances: layers } of changed.levels) {
    const grid = layers.find((layer) => layer.__identifier === name);
    layers.unshift({ ...grid, __identifier: "Moss", intGridCsv: grid.intGridCsv.map(() => 1) });
  }
  studio.write("odd.ldtk", JSON.stringify(changed));
  await page.waitForFunction(() => document.getElementById("level").options[0].text === "Cistern");
  await studio.shows("#length", "31 moves");
  assert.equal(await page.inputValue("#level"), "Cistern");
  assert.equal(await page.locator("img").count(), 0);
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

studioTest("a deleted file is noticed, and Save as rescues it", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.drag([2, 1]);
  const shown = await studio.downloadText();
  fs.rmSync(studio.path("vault.txt"));
  await studio.shows("#banner", "moved or deleted");
  await page.click("#save");
  await studio.shows("#banner", "Not saved");
  await page.click("#save-as");
  await page.fill("#new-name", "vault.txt");
  await studio.press("Enter");
  await studio.hides("#unsaved");
  await studio.hides("#banner", "moved or deleted");
  assert.equal(studio.read("vault.txt"), shown);
});

studioTest("a hung server is noticed, and so is its return", async (studio, open) => {
  await open("vault.txt");
  await studio.shows("#length", "136 moves");
  studio.server.kill("SIGSTOP");
  await studio.drag([2, 1]);
  await studio.shows("#banner", "not answering");
  await studio.shows("#length", "Measuring");
  studio.server.kill("SIGCONT");
  await studio.shows("#length", "No route");
  await studio.hides("#banner", "not answering");
});

studioTest("edits outlive the server, and come back with it", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.stop();
  await studio.drag([2, 1], [3, 1]);
  await studio.shows("#banner", "server has stopped");
  await studio.shows("#length", "Not measured");
  await page.fill("#target", "38");
  await studio.shows("#verdict", "does not answer");
  assert.doesNotMatch(await page.textContent("body"), /fetch/i);
  const edited = studio.read("vault.txt").replace("#S....#", "#S##..#");
  assert.equal(await studio.downloadText(), edited);

  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => setTimeout(() => location.reload()));
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).dismiss();

  await studio.serve("vault.txt", "--port", new URL(studio.address).port);
  await studio.shows("#banner", "started again");
  await studio.go(studio.address);
  await studio.shows("#length", "No route");
  await studio.save();
  assert.equal(studio.read("vault.txt"), edited);
});

studioTest("undo stops at a saved edit that someone else has changed", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  await studio.paint("floor", [6, 1]);
  await studio.paint("lock", [0, 0]);
  await studio.save();
  studio.replace("vault.txt", "#S......", "#S....*.");
  await eventually(async () => assert.equal(glyphAt(await studio.downloadText(), [6, 1]), "*"));
  await studio.press("z");
  assert.equal(await page.isDisabled("#undo"), true);
  assert.equal(await studio.downloadText(), studio.read("vault.txt").replace("X", "#"));
});

studioTest(
  "keeping my start leaves one, however often the file's has moved",
  async (studio, open) => {
    const page = await open("vault.txt");
    await studio.shows("#length", "136 moves");
    await studio.drag([1, 1], [2, 1]);
    studio.replace("vault.txt", "#S....#", "#..S..#");
    await studio.shows("#banner", "3,1");
    studio.replace("vault.txt", "#..S..#", "#...S.#");
    await studio.shows("#banner", "4,1");
    await page.click("text=Keep mine");
    assert.match(await studio.downloadText(), /\n#\.S\.{3}#/);
  },
);

studioTest("a new selector keeps the walls and locks that were painted", async (studio, open) => {
  const page = await open("keep/keep.tmx");
  await studio.shows("#length", "40 moves");
  await studio.paint("wall", [1, 1], [3, 1]);
  await studio.paint("lock", [1, 1], [3, 1]);
  await studio.paint("floor", [7, 1]);
  await studio.paint("start", [7, 1]);
  const painted = await studio.downloadText();
  await studio.press("r");
  await page.selectOption("#more-settings", "lock");
  await page.keyboard.type("3,1..4,1\n");
  await studio.shows("#lock-setting code", "3,1..4,1");
  await page.fill("#start-field", "5,1");
  await studio.press("Enter");
  await studio.shows("#start-setting code", "5,1");
  assert.match(await studio.downloadText(), /\n#XXX_S\.{11}#/);
  await page.click("#undo");
  await page.click("#undo");
  await eventually(async () => assert.equal(await studio.downloadText(), painted));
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

studioTest(
  "Revert drops the work that a reload has kept, and can be undone",
  async (studio, open) => {
    const page = await open("vault.txt");
    await studio.shows("#length", "136 moves");
    await studio.drag([2, 1]);
    await studio.press("r");
    await page.selectOption("#diagonals-field", "always");
    await studio.shows("#length", "No route");
    await eventually(async () =>
      assert.match(await page.evaluate(() => Object.values(localStorage)[0]), /always/),
    );
    await studio.go();
    await page.click("#revert");
    await studio.hides("#unsaved");
    await studio.shows("#length", "136 moves");
    await studio.press("z", "z");
    await studio.shows("#length", "No route");
    assert.equal(await page.inputValue("#diagonals-field"), "always");
  },
);

studioTest("strokes are kept while a tileset is broken", async (studio, open) => {
  const tileset = studio.read("keep/tiles.tsx");
  const page = await open("keep/keep.tmx");
  await studio.shows("#length", "40 moves");
  studio.write("keep/tiles.tsx", "<tileset");
  await studio.shows("#banner", "cannot be read");
  const tried = page.waitForResponse(/api\/trial/);
  await studio.drag([4, 5]);
  await tried;
  studio.write("keep/tiles.tsx", tileset);
  await studio.hides("#banner", "cannot be read");
  await studio.save();
  assert.equal(glyphAt(studio.asText("keep/keep.tmx"), [4, 5]), "#");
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

import assert from "node:assert/strict";
import http from "node:http";
import { after, test } from "node:test";
import { launchBrowser, Studio } from "./harness.js";

const browser = await launchBrowser();
after(() => browser.close());

const KEEP = [24, 16];
const VAULT = [33, 15];

function studioTest(name, body) {
  test(name, async () => {
    const studio = new Studio();
    try {
      await body(studio, async (...words) => {
        await studio.serve(...words);
        return studio.visit(browser);
      });
      assert.deepEqual(studio.errors, []);
    } finally {
      await studio.close();
    }
  });
}

studioTest("a map is measured by its own rules of movement", async (studio, open) => {
  await open("village/cellar.tmx");
  await studio.shows("#length", "54 in cost");
  await studio.drag([6, 9], [6, 9], [22, 12]);
  await studio.shows("#length", "No route");
});

studioTest("a Tiled map is painted, tuned and saved", async (studio, open) => {
  const page = await open("keep/keep.tmx");
  await studio.shows("#length", "40 moves");
  await studio.drag([4, 5], [4, 5], KEEP);
  await studio.shows("#length", "No route");
  await studio.shows("#problems", "no route leads to the finish");
  await page.keyboard.press("2");
  await studio.drag([1, 5], [2, 5], KEEP);
  await studio.shows("#length", "moves");

  await page.fill("#target", "31");
  await studio.shows("#verdict", "checkerboard parity");
  await page.fill("#target", "30");
  await studio.shows("#verdict", /→ 30, .* removed/);
  await studio.shows("#which", /^1 of [2-4]$/);
  await page.click("#next");
  await studio.shows("#which", "2 of");
  await page.click("#accept");
  await studio.shows("#length", "30 moves");

  await page.click("#save");
  await studio.shows("#banner", "repaint 'Ground'");
  assert.equal(JSON.parse(studio.command("inspect", "keep/keep.tmx", "--json")).length, 30);
  assert.equal(await page.isVisible("#unsaved"), false);
});

studioTest("a save repaints as the command line does", async (studio, open) => {
  const edited = studio.command("edit", "meadow/meadow.tmx", "--to-floor", "8,5", "-o", "-");
  const page = await open("meadow/meadow.tmx");
  await studio.shows("#length", "39 moves");
  await page.keyboard.press("2");
  await studio.drag([8, 5], [8, 5], [26, 18]);
  await page.locator("#unsaved").waitFor();
  await page.click("#save");
  await page.locator("#unsaved").waitFor({ state: "hidden" });
  assert.equal(studio.read("meadow/meadow.tmx"), edited);
});

studioTest(
  "the keyboard paints, undoes and saves, and a dragged start is kept",
  async (studio, open) => {
    const page = await open("vault.txt");
    await studio.shows("#length", "136 moves");
    for (const key of ["1", "ArrowDown", "ArrowRight", "ArrowRight", "Space"])
      await page.keyboard.press(key);
    await studio.shows("#length", "No route");
    await page.keyboard.press("Control+z");
    await studio.shows("#length", "136 moves");
    await page.keyboard.press("y");
    await studio.shows("#length", "No route");
    await studio.drag([1, 1], [5, 1], VAULT);
    await studio.shows("#length", "132 moves");
    await page.keyboard.press("Control+s");
    await page.locator("#unsaved").waitFor({ state: "hidden" });
    assert.match(studio.read("vault.txt"), /^#+\n#\.#\.\.S#/);
  },
);

studioTest("a change on disk is loaded, but never overwritten", async (studio, open) => {
  const page = await open("vault.txt");
  await studio.shows("#length", "136 moves");
  studio.command("tune", "vault.txt", "--length", "38", "--in-place");
  await studio.shows("#length", "38 moves");

  await studio.drag([2, 1], [2, 1], VAULT);
  await studio.shows("#length", "No route");
  studio.command("tune", "vault.txt", "--length", "20", "--in-place");
  const newer = studio.read("vault.txt");
  await studio.shows("#banner", "changed on disk");
  await page.click("#dismiss");
  await page.click("#save");
  await studio.shows("#banner", "changed on disk");
  assert.equal(studio.read("vault.txt"), newer);
  await page.click("#reload");
  await studio.shows("#length", "20 moves");
});

studioTest(
  "a changed tileset stops a save, and a change to another level does not",
  async (studio) => {
    const serve = async (...words) => {
      studio.server?.kill();
      await studio.serve(...words);
      const post = (route, body = "") =>
        fetch(`${studio.address}api/${route}`, { method: "POST", body });
      const { cells, width, version } = await (await post("open")).json();
      return () => post(`save?width=${width}&version=${version}`, cells.replace("@", "A"));
    };
    const map = studio.read("keep/keep.tmx");
    const saveMap = await serve("keep/keep.tmx");
    studio.write("keep/tiles.tsx", `${studio.read("keep/tiles.tsx")}\n`);
    assert.equal((await saveMap()).status, 409);
    assert.equal(studio.read("keep/keep.tmx"), map);

    const measure = (level) =>
      JSON.parse(studio.command("inspect", "keep/cellars.ldtk", "--level", level, "--json"));
    const walls = measure("Cellar").wall_cells;
    const saveCellar = await serve("keep/cellars.ldtk");
    studio.command(
      "tune",
      "keep/cellars.ldtk",
      "--level",
      "Cistern",
      "--length",
      "27",
      "--in-place",
    );
    assert.equal((await saveCellar()).status, 200);
    assert.equal(measure("Cellar").wall_cells, walls + 1);
    assert.equal(measure("Cistern").length, 27);
  },
);

studioTest(
  "the fire plays and can be scrubbed, and the overlays explain themselves",
  async (studio, open) => {
    const page = await open("burning-house.txt", "--fire-delay", "6");
    await studio.shows("#length", "No finish");
    const colourAt = async (cell) => {
      const [x, y] = await studio.pixel(cell, [31, 16]);
      return page.evaluate(
        async ([left, top]) => {
          await new Promise(requestAnimationFrame);
          const map = document.getElementById("map");
          const box = map.getBoundingClientRect();
          return [
            ...map.getContext("2d").getImageData(left - box.x, top - box.y, 1, 1).data,
          ].join();
        },
        [x, y],
      );
    };
    const flames = "232,93,4,255";
    await page.keyboard.press("o");
    await studio.shows("#legend", "moves from the start");
    await page.keyboard.press("o");
    await studio.shows("#legend", "no finish");
    await page.keyboard.press("o");
    await studio.shows("#escape", "escapes in 23 minutes");
    assert.notEqual(await colourAt([24, 5]), flames);
    await page.fill("#minute", "20");
    assert.equal(await colourAt([24, 5]), flames);
    await page.click("#play");
    await studio.shows("#clock", "minute 23");
    await studio.shows("#play", "Play");
  },
);

studioTest(
  "levels and walls are chosen from lists, whose names stay text",
  async (studio, open) => {
    const name = "<img src=x onerror=alert(1)>";
    studio.write(
      "odd.ldtk",
      studio.read("keep/cellars.ldtk").replace('"wall"', '"rock"').replaceAll("Terrain", name),
    );
    const page = await open("odd.ldtk");
    await studio.shows("#banner", "which cells are walls");
    await page.selectOption("#walls", { label: `layer:${name}` });
    await studio.shows("#length", "23 moves");
    await page.selectOption("#level", { label: "Cistern" });
    await studio.shows("#length", "31 moves");
    assert.equal(await page.locator("img").count(), 0);
  },
);

studioTest("edits outlive the server, and closing the page asks first", async (studio, open) => {
  const page = await open();
  await studio.shows("#length", "136 moves");
  await studio.drag([2, 1], [3, 1], VAULT);
  studio.server.kill();
  await studio.shows("#banner", "server has stopped");
  assert.equal(await studio.downloadText(), studio.read("vault.txt").replace("#S....#", "#S##..#"));
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => setTimeout(() => location.reload()));
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).dismiss();
});

studioTest("only this user's page is served, and bad requests are survived", async (studio) => {
  await studio.serve("vault.txt");
  const { pathname: secret, port } = new URL(studio.address);
  const status = (path, { body, ...headers } = {}) =>
    new Promise((resolve, reject) => {
      const method = body === undefined ? "GET" : "POST";
      http
        .request({ host: "127.0.0.1", port, path, method, headers, agent: false }, (response) =>
          resolve(response.resume().statusCode),
        )
        .on("error", reject)
        .end(body);
    });
  const before = studio.read("vault.txt");
  assert.equal(await status("/"), 403);
  assert.equal(await status("/main.js"), 403);
  assert.equal(await status(`/${"0".repeat(32)}/api/open`, { body: "" }), 403);
  assert.equal(await status(secret, { Host: "elsewhere.example" }), 403);
  assert.equal(
    await status(`${secret}api/open`, { body: "", Origin: "http://elsewhere.example" }),
    403,
  );
  assert.equal(await status(`${secret}../burning-house.txt`), 404);
  assert.equal(await status(`${secret}api/open?level=burning-house.txt`, { body: "" }), 400);
  assert.equal(await status(`${secret}api/open?level=7`, { body: "" }), 400);
  assert.equal(await status(`${secret}api/analyse?width=2`, { body: "@@@" }), 400);
  assert.equal(await status(`${secret}api/analyse?width=1`, { body: "E" }), 400);
  assert.equal(await status(`${secret}api/save?width=1&version=old`, { body: "@" }), 409);
  assert.equal(await status(`${secret}api/analyse`, { body: Buffer.alloc(17 << 20) }), 413);
  assert.equal(await status(`${secret}api/analyse`, { body: "", "Content-Encoding": "gzip" }), 411);
  assert.equal(await status(secret), 200);
  assert.equal(studio.read("vault.txt"), before);
});

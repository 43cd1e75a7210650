// The server, without a browser.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import net from "node:net";
import { eventually, studioTests } from "./harness.js";
import { maze } from "./maps.js";

const studioTest = studioTests();

/** Unlike fetch, this sends the path and the headers just as they are given. */
const statusOf = (studio, path, { body, ...headers } = {}) =>
  new Promise((resolve, reject) => {
    const method = body === undefined ? "GET" : "POST";
    const port = new URL(studio.address).port || 80;
    http
      .request({ host: "127.0.0.1", port, path, method, headers, agent: false }, (response) =>
        resolve(response.resume().statusCode),
      )
      .on("error", reject)
      .end(body);
  });

/** In clock ticks, usually of 10 ms. */
const processorTime = ({ pid }) =>
  fs
    .readFileSync(`/proc/${pid}/stat`, "utf8")
    .split(" ")
    .slice(13, 15)
    .reduce((sum, each) => sum + Number(each), 0);

studioTest("only this user's page is served, and bad requests are survived", async (studio) => {
  await studio.serve("vault.txt");
  const secret = new URL(studio.address).pathname;
  const status = (...request) => statusOf(studio, ...request);
  const before = studio.read("vault.txt");
  assert.equal(await status("/"), 403);
  assert.equal(await status("/main.js"), 403);
  assert.equal(await status(`/${"0".repeat(32)}/api/open`, { body: "" }), 403);
  assert.equal(await status(secret, { Host: "elsewhere.example" }), 403);
  assert.equal(await status(secret, { Host: "127.0.0.1" }), 403);
  assert.equal(
    await status(`${secret}api/open`, { body: "", Origin: "http://elsewhere.example" }),
    403,
  );
  assert.equal(await status(`${secret}../burning-house.txt`), 404);
  assert.equal(await status(`${secret}api/open?level=burning-house.txt`, { body: "" }), 400);
  assert.equal(await status(`${secret}api/open?level=7`, { body: "" }), 400);
  assert.equal(await status(`${secret}api/open`, { body: '\n{"file":"burning-house.txt"}' }), 400);
  assert.equal(await status(`${secret}api/open`, { body: '\n{"file":' }), 400);
  assert.equal(
    await status(`${secret}api/open`, { body: '\n{"settings":{"learn-from":["/"]}}' }),
    400,
  );
  assert.equal(await status(`${secret}api/analyse?width=2`, { body: "@@@" }), 400);
  assert.equal(await status(`${secret}api/analyse?width=1`, { body: "E" }), 400);
  assert.equal(await status(`${secret}api/save?width=1&version=old`, { body: "@" }), 409);
  assert.equal(await status(`${secret}api/analyse`, { body: Buffer.alloc(17 << 20) }), 413);
  assert.equal(await status(`${secret}api/analyse`, { body: "", "Content-Encoding": "gzip" }), 411);
  assert.equal(await status(secret), 200);
  assert.equal(studio.read("vault.txt"), before);
});

studioTest("no request names a file outside the folder", async (studio) => {
  fs.symlinkSync("../vault.txt", studio.path("keep/link.txt"));
  fs.symlinkSync("..", studio.path("keep/up"));
  fs.symlinkSync("../absent.txt", studio.path("keep/dangling.txt"));
  await studio.serve("keep");
  const about = (file) => `\n${JSON.stringify({ file })}`;
  const { cells, width } = await (await studio.post("open", about("keep.tmx"))).json();
  const before = fs.readdirSync(studio.folder);
  for (const file of ["../vault.txt", studio.path("vault.txt"), "link.txt", "up/vault.txt"])
    assert.match((await (await studio.post("open", about(file))).json()).error, /not among/);
  for (const stem of ["../absent", studio.path("absent"), "up/absent", "dangling"]) {
    assert.equal((await studio.post(`create?width=9&height=9&name=${stem}.txt`)).status, 400);
    if (stem === "dangling") continue;
    const copied = await studio.post(
      `copy?width=${width}&name=${stem}.tmx`,
      cells + about("keep.tmx"),
    );
    assert.equal(copied.status, 400);
  }
  assert.deepEqual(fs.readdirSync(studio.folder), before);
  const { maps } = await (await studio.post("maps")).json();
  assert.deepEqual([...new Set(maps.map(({ file }) => file))], ["cellars.ldtk", "keep.tmx"]);
});

studioTest("a program that sends only cells and list positions is answered", async (studio) => {
  studio.write("odd.ldtk", studio.read("keep/cellars.ldtk").replace('"wall"', '"rock"'));
  await studio.serve("odd.ldtk");
  const unchosen = await (await studio.post("open?level=1&walls=")).json();
  assert.deepEqual(
    [unchosen.name, unchosen.levels, unchosen.index, unchosen.can_save, unchosen.cells],
    ["odd.ldtk", ["Cellar", "Cistern"], 1, true, undefined],
  );
  const choice = `level=1&walls=${unchosen.wall_choices.indexOf("layer:Terrain")}`;
  const { cells, width, version, origin } = await (await studio.post(`open?${choice}`)).json();
  const post = (route, body = cells) => studio.post(`${route}&${choice}&width=${width}`, body);
  const ask = async (...request) => (await post(...request)).json();
  assert.deepEqual(origin, [0, 0]);
  assert.equal((await ask("version?", "")).version, version);

  const found = await ask("analyse?");
  assert.deepEqual([found.length, found.length_text, found.route.length], [31, "31 moves", 32]);
  const field = new Int32Array(await (await post("field?kind=distance")).arrayBuffer());
  assert.equal(field[found.route[31][1] * width + found.route[31][0]], 31);
  for (const kind of ["what-if", "fire", "latest"])
    assert.equal(
      (await (await post(`field?kind=${kind}`)).arrayBuffer()).byteLength,
      4 * cells.length,
    );
  assert.equal((await ask("escape?spread-every=1&fire-delay=0")).time, 31);
  assert.match(await (await post("picture?kind=none")).text(), /^.PNG/);
  assert.deepEqual(await ask("cancel?", ""), {});

  const [proposal] = (await ask("tune?length=27&alternatives=2")).proposals;
  const tuned = Buffer.from(cells);
  for (const [x, y] of proposal.cells) tuned[y * width + x] ^= 1;
  tuned[0] |= 2;
  const saved = await ask(`save?version=${version}`, tuned);
  assert.match(saved.warnings.at(-1), /only the walls were written/);
  assert.equal(fs.existsSync(studio.path("gridtune.toml")), false);
  assert.equal((await ask("version?", "")).version, saved.version);
  assert.equal(
    studio.inspect("odd.ldtk", "--level", "Cistern", "--walls", "layer:Terrain").length,
    27,
  );
});

studioTest(
  "a changed tileset stops a save, and another level's change does not",
  async (studio) => {
    const serve = async (...words) => {
      await studio.stop();
      await studio.serve(...words);
      const { cells, width, version } = await (await studio.post("open")).json();
      return () => studio.post(`save?width=${width}&version=${version}`, cells.replace("@", "A"));
    };
    const map = studio.read("keep/keep.tmx");
    const saveMap = await serve("keep/keep.tmx");
    studio.write("keep/tiles.tsx", `${studio.read("keep/tiles.tsx")}\n`);
    assert.equal((await saveMap()).status, 409);
    assert.equal(studio.read("keep/keep.tmx"), map);

    const measure = (level) => studio.inspect("keep/cellars.ldtk", "--level", level);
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

studioTest("cells of another size than the file's are never saved", async (studio) => {
  studio.write("row.csv", "S,0,F\n");
  await studio.serve("row.csv");
  const { version } = await (await studio.post("open")).json();
  const cells = `${"@".repeat(999_998)}DH`;
  assert.equal((await studio.post(`save?width=1000&version=${version}`, cells)).status, 400);
  assert.equal(studio.read("row.csv"), "S,0,F\n");
});

studioTest("a port is free again at once, but is never shared", async (studio) => {
  await studio.serve("vault.txt");
  const { port, pathname } = new URL(studio.address);
  assert.equal(await statusOf(studio, pathname), 200);
  assert.throws(() => studio.command("studio", "--no-browser", "--port", port), /cannot listen/);
  await studio.stop();
  await studio.serve("vault.txt", "--port", port);
  assert.equal((await fetch(studio.address)).status, 200);
});

studioTest("port 80 serves its own page", async (studio, open, context) => {
  const probe = net.createServer().listen(80, "127.0.0.1");
  if (!(await once(probe, "listening").catch(() => false))) return context.skip("it is not free");
  await once(probe.close(), "close");
  await open("vault.txt", "--port", "80");
  await studio.shows("#length", "136 moves");
});

studioTest("a search stops when its client has gone", async (studio) => {
  studio.write("maze.txt", maze(301));
  await studio.serve("maze.txt");
  const { cells, width } = await (await studio.post("open")).json();
  const client = new AbortController();
  const route = `tune?width=${width}&length=30000&edits=any&effort=100000`;
  await studio.post(route, cells, { signal: client.signal });
  const isWorking = async () => {
    const before = processorTime(studio.server);
    await new Promise((resolve) => setTimeout(resolve, 500));
    return processorTime(studio.server) > before;
  };
  assert.equal(await isWorking(), true);
  client.abort();
  await eventually(async () => assert.equal(await isWorking(), false));
});

studioTest("slow uploads hold up no other request", async (studio) => {
  await studio.serve("vault.txt");
  const { port, pathname, host } = new URL(studio.address);
  let ended = 0;
  const uploads = Array.from({ length: 24 }, () => {
    const socket = net.connect(port, "127.0.0.1").on("data", () => ended++);
    socket.write(
      `POST ${pathname}api/analyse HTTP/1.1\r\nHost: ${host}\r\nContent-Length: 99\r\n\r\n@`,
    );
    return socket;
  });
  await Promise.all(uploads.map((socket) => once(socket, "connect")));
  assert.equal((await studio.post("open")).status, 200);
  assert.equal(ended, 0);
  for (const socket of uploads) socket.destroy();
});

studioTest("heavy requests run one at a time, the newest first", async (studio) => {
  studio.write("maze.txt", maze(1101));
  await studio.serve("maze.txt");
  const { cells, width } = await (await studio.post("open")).json();
  // A search that will not end holds the turn until it is cancelled.
  const search = await studio.post(
    `tune?width=${width}&length=400000&edits=any&effort=100000`,
    cells,
  );
  const order = [];
  const waiting = [];
  for (const name of ["first", "second", "third"]) {
    waiting.push(
      studio.post(`field?kind=what-if&width=${width}`, cells).then(() => order.push(name)),
    );
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  assert.equal((await studio.post("analyse?width=2", "@@@@")).status, 200);
  assert.deepEqual(order, []);
  await studio.post("cancel");
  await Promise.all([search.text(), ...waiting]);
  assert.deepEqual(order, ["third", "second", "first"]);
});

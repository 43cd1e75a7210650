// Starts the built studio on a copy of the examples, and a browser on it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = process.env.GRIDTUNE ?? path.join(root, "build/release/gridtune");

export const which = (name) => execFileSync("which", [name]).toString().trim();

export const launchBrowser = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? which("chromium"),
    args: ["--disable-background-networking", "--disable-quic"],
  });

/** Runs in the page. The middle of a cell, by the editor's name for it, in the window's pixels. */
export async function pixelInPage([x, y]) {
  const { camera, canvas } = await import(new URL("camera.js", location.href).href);
  const { board } = await import(new URL("board.js", location.href).href);
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const [left, top] = camera.pixelOf([x - board.origin[0], y - board.origin[1]]);
  const box = canvas.getBoundingClientRect();
  return [box.x + left, box.y + top];
}

/** Tries a check until it passes, and fails with its last error if it never does. */
export async function eventually(check) {
  for (const deadline = Date.now() + 30_000; ;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

export class Studio {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridtune-studio-"));
  errors = [];

  constructor() {
    fs.cpSync(path.join(root, "examples"), this.folder, { recursive: true });
  }

  path(name) {
    return path.join(this.folder, name);
  }
  read(name) {
    return fs.readFileSync(this.path(name), "utf8");
  }
  /** All at once, as an editor does. */
  write(name, text) {
    fs.writeFileSync(this.path(".part"), text);
    fs.renameSync(this.path(".part"), this.path(name));
  }
  replace(name, from, to) {
    const text = this.read(name);
    assert.notEqual(text.replace(from, to), text);
    this.write(name, text.replace(from, to));
  }
  command(...words) {
    return execFileSync(program, words, { cwd: this.folder, stdio: "pipe" }).toString();
  }
  inspect(...words) {
    return JSON.parse(this.command("inspect", ...words, "--json"));
  }
  /** As the command line reads it, in the glyphs of a text level. */
  asText(file, ...words) {
    return this.command("convert", file, "-", ...words);
  }
  /** Throws unless Tiled can read the map. */
  exportWithTiled(name) {
    execFileSync("tiled", ["--export-map", "json", name, ".exported.json"], {
      cwd: this.folder,
      env: { ...process.env, QT_QPA_PLATFORM: "offscreen", HOME: this.folder },
      stdio: "pipe",
    });
    return JSON.parse(this.read(".exported.json"));
  }

  async serve(...words) {
    this.server = spawn(program, ["studio", "--no-browser", ...words], {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [line] = await once(this.server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    this.address = line.toString().trim();
  }
  async stop() {
    if (this.server?.kill("SIGKILL")) await once(this.server, "exit");
  }
  post(route, body = "", options = {}) {
    return fetch(`${this.address}api/${route}`, { method: "POST", body, ...options });
  }

  async visit(browser, options = {}) {
    this.page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
    this.page.on("pageerror", (error) => this.errors.push(error));
    await this.page.goto(this.address);
    return this.page;
  }
  /** Says yes if the page asks whether to leave. */
  async go(address = undefined) {
    const accept = (dialog) => dialog.accept();
    this.page.on("dialog", accept);
    await (address ? this.page.goto(address) : this.page.reload());
    this.page.off("dialog", accept);
  }

  /** Waits until an element is visible with this text in it. */
  async shows(selector, hasText) {
    const found = this.page.locator(selector, { hasText }).first();
    await found.waitFor().catch(async () => {
      const texts = await this.page.locator(`${selector}, #banner`).allInnerTexts();
      assert.fail(`${selector} does not show ${hasText}: ${JSON.stringify(texts)}`);
    });
  }
  hides(selector, hasText) {
    return this.page.locator(selector, { hasText }).waitFor({ state: "hidden" });
  }
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }
  pixel(cell) {
    return this.page.evaluate(pixelInPage, cell);
  }
  async hover(cell) {
    await this.page.mouse.move(...(await this.pixel(cell)));
  }
  async drag(from, to = from) {
    await this.hover(from);
    await this.page.mouse.down();
    await this.hover(to);
    await this.page.mouse.up();
  }
  async paint(tool, from, to = from) {
    await this.page.click(`nav label:has([value=${tool}])`);
    await this.drag(from, to);
  }
  async save() {
    await this.page.click("#save");
    await this.hides("#unsaved");
  }

  /** The canvas's pixels in a square about a cell's middle, as text. */
  async colours(cell, side = 1) {
    return this.page.evaluate(
      ([[x, y], side]) => {
        const map = document.getElementById("map");
        const box = map.getBoundingClientRect();
        const corner = [x - box.x - side / 2, y - box.y - side / 2].map(Math.round);
        return map
          .getContext("2d")
          .getImageData(...corner, side, side)
          .data.join();
      },
      [await this.pixel(cell), side],
    );
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.page.click(button)]);
    return fs.readFileSync(await file.path(), "latin1");
  }
  downloadText() {
    return this.download("#download-text");
  }

  async close() {
    await this.page?.close();
    await this.stop();
    fs.rmSync(this.folder, { recursive: true });
  }
}

/** Gives a function like `test`. Its bodies get a studio, and a function that opens its page. */
export function studioTests() {
  let browser;
  after(async () => (await browser)?.close());
  return (name, body) =>
    test(name, async (context) => {
      const studio = new Studio();
      const open = async (...words) => {
        await studio.serve(...words);
        return studio.visit(await (browser ??= launchBrowser()));
      };
      try {
        await body(studio, open, context);
        assert.deepEqual(studio.errors, []);
      } finally {
        await studio.close();
      }
    });
}

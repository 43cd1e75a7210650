// Starts the built studio on a copy of the examples, and a browser on it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const program = process.env.GRIDTUNE ?? path.join(root, "build/release/gridtune");

export function launchBrowser() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  return chromium.launch({
    executablePath,
    args: ["--disable-background-networking", "--disable-quic"],
  });
}

export class Studio {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "gridtune-studio-"));
  errors = [];

  constructor() {
    fs.cpSync(path.join(root, "examples"), this.folder, { recursive: true });
  }

  read(name) {
    return fs.readFileSync(path.join(this.folder, name), "utf8");
  }
  write(name, text) {
    fs.writeFileSync(path.join(this.folder, name), text);
  }
  command(...words) {
    return execFileSync(program, words, { cwd: this.folder, stdio: "pipe" }).toString();
  }

  async serve(...words) {
    this.server = spawn(program, ["studio", "--no-browser", ...words], {
      cwd: this.folder,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [line] = await once(this.server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    this.address = line.toString().trim();
  }

  async visit(browser, options = {}) {
    this.page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
    this.page.on("pageerror", (error) => this.errors.push(error));
    await this.page.goto(this.address);
    return this.page;
  }

  /** Waits until an element is visible with this text in it. */
  shows(selector, hasText) {
    return this.page.locator(selector, { hasText }).waitFor();
  }

  /** The middle of a cell, on a map of this size that fits the window. */
  async pixel([x, y], [width, height]) {
    const box = await this.page.locator("#map").boundingBox();
    const scale = Math.min(56, (box.width - 48) / width, (box.height - 48) / height);
    return [
      box.x + box.width / 2 + (x + 0.5 - width / 2) * scale,
      box.y + box.height / 2 + (y + 0.5 - height / 2) * scale,
    ];
  }

  async drag(from, to, size) {
    await this.page.mouse.move(...(await this.pixel(from, size)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.pixel(to, size)));
    await this.page.mouse.up();
  }

  async downloadText() {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.click("#download-text"),
    ]);
    return fs.readFileSync(await file.path(), "utf8");
  }

  async close() {
    await this.page?.close();
    this.server?.kill();
    fs.rmSync(this.folder, { recursive: true });
  }
}

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "slither-"));
export const HOSTILE = "</script><img src=x onerror=alert(1)>";
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

export function slitherWith(input, ...words) {
  const env = { ...process.env, XDG_STATE_HOME: folder, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder };
  return execFileSync(process.env.SLITHER, words, { cwd: folder, encoding: "utf8", input, env });
}

export const slither = (...words) => slitherWith("", ...words);

/** In a browser profile of its own. A page may ask for nothing but itself. */
export async function open(name, options = {}) {
  const address = name.startsWith("http:") ? name : pathToFileURL(join(folder, name)).href;
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  page.on("pageerror", assert.ifError);
  page.on("request", (request) => assert.ok(/^(blob|data):/.test(request.url()) || address.startsWith(request.url())));
  await page.goto(address);
  return page;
}

export const fitsWindow = (page) => page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth);

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const folder = mkdtempSync(join(tmpdir(), "slither-"));
export const HOSTILE = "</script><img src=x onerror=alert(1)>";
export const PHONE = { viewport: { width: 360, height: 560 }, hasTouch: true };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});

const server = createServer(({ url }, response) => {
  response.setHeader("Content-Type", "text/html");
  response.end(readFileSync(join(folder, url.split("?")[0])));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
export const hosted = (file) => `http://127.0.0.1:${server.address().port}/${file}`;

after(async () => {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
});

export function slitherWith(input, ...words) {
  const env = { ...process.env, XDG_STATE_HOME: folder, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder };
  return execFileSync(process.env.SLITHER, words, { cwd: folder, encoding: "utf8", input, env });
}

export const slither = (...words) => slitherWith("", ...words);

/** Runs in the page, so that a test can wait until the engine has answered every event. */
function countUnansweredEvents() {
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      window.unanswered = 0;
      this.addEventListener("message", () => window.unanswered--);
    }

    postMessage(message) {
      if (typeof message === "string") {
        window.unanswered++;
      }
      super.postMessage(message);
    }
  };
}

/** Opens another tab of a profile. A page may ask for nothing but itself. */
export async function openTab(context, name) {
  const address = name.startsWith("http:") ? name : pathToFileURL(join(folder, name)).href;
  const page = await context.newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 30000));
  page.on("pageerror", assert.ifError);
  page.on("request", (request) => assert.ok(/^(blob|data):/.test(request.url()) || address.startsWith(request.url())));
  await page.addInitScript(countUnansweredEvents);
  await page.goto(address);
  return page;
}

/** Opens the page in a browser profile of its own, in which `prepare` first runs if it is given. */
export async function open(name, { prepare, ...options } = {}) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  if (prepare) {
    await context.addInitScript(prepare);
  }
  return openTab(context, name);
}

export const fitsWindow = (page) => page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth);

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "slither-"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function slither(...words) {
  return execFileSync(process.env.SLITHER, words, { cwd: folder, encoding: "utf8", input: "" });
}

async function open(file, options = {}) {
  const context = await browser.newContext({ offline: true, reducedMotion: "reduce", ...options });
  const page = await context.newPage();
  page.on("pageerror", assert.ifError);
  page.on("request", (request) => assert.match(request.url(), /^(file|data):/));
  await page.goto(pathToFileURL(join(folder, file)).href);
  return page;
}

const caption = (page) => page.locator(".caption").first().innerText();

/** Where the heads are drawn, in the board's own units, as the script or the program drew them. */
function heads(page, inside) {
  return page.$$eval(`${inside} path[d^='M-15,-7']`, (paths) =>
    paths.map((path) => {
      const { e, f } = path.ownerSVGElement.getScreenCTM().inverse().multiply(path.getScreenCTM());
      return [e, f];
    }),
  );
}

const HOSTILE = "</script><img src=x onerror=alert(1)>";
writeFileSync(
  join(folder, "mini.slither"),
  `[game]\norange = ${HOSTILE}\n[variant]\nextends = mini\n[moves]\nne se # ${HOSTILE}\n(ne nw {aside})\nse se\nresign\n`,
);
slither("replay", "mini.slither", "-o", "mini.html");

test("buttons, keys, the slider, the list and the graph all move through the game", async () => {
  const page = await open("mini.html");
  assert.match(await caption(page), /The start/);
  await page.getByLabel("Next").click();
  assert.match(await caption(page), /^1\. Orange ne se.*Missed a forced win|^1\. Orange ne se.*proven/s);
  assert.ok((await page.locator(".pieces .better").count()) > 0);
  await page.keyboard.press("ArrowRight");
  assert.match(await caption(page), /^2\. Blue/);
  await page.keyboard.press("End");
  assert.match(await caption(page), /Orange resigned/);
  await page.getByLabel("Move", { exact: true }).fill("1");
  assert.match(await caption(page), /^1\. Orange ne se/);
  await page.getByRole("button", { name: "1. ne nw" }).click();
  assert.match(await caption(page), /aside/);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowRight");
  assert.match(await caption(page), /^1\. Orange ne se/);
  await page.locator(".graph").click({ position: { x: 1, y: 5 } });
  assert.match(await caption(page), /The start/);
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByText("Orange resigned").waitFor();
});

test("names and notes stay text, and the log comes back whole", async () => {
  const page = await open("mini.html");
  assert.equal(await page.locator("img").count(), 0);
  assert.ok((await page.locator("h1").innerText()).includes(HOSTILE));
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the log").click()]);
  await download.saveAs(join(folder, "back.slither"));
  assert.equal(slither("replay", "back.slither"), slither("replay", "mini.slither"));
  assert.match(readFileSync(join(folder, "back.slither"), "utf8"), /# aside/);
});

test("snakes slide through the places between two moves", async () => {
  const page = await open("mini.html", { reducedMotion: "no-preference" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60000);
  const places = new Set();
  await page.keyboard.press("ArrowRight");
  for (let frame = 0; frame < 4; frame++) {
    await page.clock.runFor(50);
    places.add(String(await heads(page, ".pieces")));
  }
  assert.equal(places.size, 4);
});

const bots = [
  ["classic", "--orange", "circler", "--blue", "circler", "--set", "end.repetition=0"],
  ["snake", "--orange", "greedy", "--set", "end.turn_limit=60"],
];
for (const [rules, ...options] of bots) {
  test(`${rules}: the script ends where the program does, on a phone, in a small file`, async () => {
    slither("--rules", rules, ...options, "--seed", "1", "--log", `${rules}.slither`);
    slither("replay", `${rules}.slither`, "-o", `${rules}.html`);
    assert.ok(statSync(join(folder, `${rules}.html`)).size < 300_000);
    const page = await open(`${rules}.html`, { viewport: { width: 390, height: 800 } });
    await page.keyboard.press("End");
    const drawn = await heads(page, ".pieces");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
    const plain = await open(`${rules}.html`, { javaScriptEnabled: false });
    assert.ok(!(await plain.locator(".controls").isVisible()));
    const expected = await heads(plain, ".pieces");
    assert.equal(drawn.length, rules === "snake" ? 1 : 2);
    drawn.flat().forEach((value, i) => assert.ok(Math.abs(value - expected.flat()[i]) < 1.5, `${drawn} is not ${expected}`));
  });
}

test("a playtest's page states its rules, and plays each game by itself", async () => {
  slither("playtest", "duel", "--games", "10", "--probes", "none", "--seed", "1", "-o", "report.html");
  const page = await open("report.html", { viewport: { width: 390, height: 800 } });
  assert.match(await page.locator(".rules").innerText(), /Dash/);
  await page.locator(".board").first().click();
  await page.keyboard.press("ArrowRight");
  const captions = await page.locator(".caption").allTextContents();
  assert.match(captions[0], /^1\. Orange place/);
  assert.match(captions[1], /The start/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
});

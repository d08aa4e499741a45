import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fitsWindow, folder, HOSTILE, open, PHONE, slither } from "./support.js";

const caption = (page) => page.locator(".message").first().innerText();
const drawing = async (page) => (await page.locator(".board").first().innerHTML()).replace(/\s+/g, " ").trim();

writeFileSync(
  join(folder, "mini.slither"),
  `[game]\norange = ${HOSTILE}\n[variant]\nextends = mini\n[moves]\nne se # ${HOSTILE}\n(ne nw {aside})\nse se\nresign\n`,
);
slither("replay", "mini.slither", "-o", "mini.html");

test("buttons, keys, the slider, the list and the graph all move through the game", async () => {
  const page = await open("mini.html");
  assert.match(await caption(page), /The start/);
  assert.match(await page.locator(".result").innerText(), / resigned/);
  await page.getByLabel("Next").click();
  assert.match(await caption(page), /^1\. Orange\s+ne se/);
  await page.keyboard.press("ArrowRight");
  assert.match(await caption(page), /^2\. Blue/);
  await page.keyboard.press("End");
  assert.match(await caption(page), / resigned/);
  await page.getByLabel("Move", { exact: true }).fill("1");
  assert.match(await caption(page), /^1\. Orange\s+ne se/);
  await page.locator(".graph").click({ position: { x: 1, y: 5 } });
  assert.match(await caption(page), /The start/);
  await page.getByRole("button", { name: "Play" }).click();
  await page.locator(".message").getByText(" resigned.").waitFor();
});

test("a variation says that it is one, and has a way back", async () => {
  const page = await open("mini.html", PHONE);
  await page.getByRole("button", { name: "d3" }).first().tap();
  assert.match(await caption(page), /not played.*aside/s);
  assert.ok((await page.locator(".board").boundingBox()).y >= -1);
  await page.getByText("Back to the game").tap();
  assert.match(await caption(page), /^1\. Orange\s+ne se/);
});

test("the turning point is offered first, and Play goes on from the end of a variation", async () => {
  const page = await open("mini.html", PHONE);
  await page.getByText("See where it turned").tap();
  assert.match(await caption(page), /The game turned here/);
  await page.getByRole("button", { name: "d3" }).first().tap();
  await page.getByRole("button", { name: "Play" }).tap();
  assert.doesNotMatch(await caption(page), /The start/);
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

test("snakes glide through the places between two moves", async () => {
  const page = await open("mini.html", { reducedMotion: "no-preference" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60000);
  const pictures = new Set();
  await page.keyboard.press("ArrowRight");
  for (let frame = 0; frame < 3; frame++) {
    await page.clock.runFor(70);
    pictures.add((await page.locator(".board").screenshot()).toString("base64"));
  }
  assert.equal(pictures.size, 3);
});

test("a long game ends on a phone as it does without scripts, in a small file", async () => {
  slither("--rules", "snake", "--orange", "greedy", "--set", "end.turn_limit=60", "--seed", "1", "--log", "long.slither");
  slither("replay", "long.slither", "-o", "long.html");
  assert.ok(statSync(join(folder, "long.html")).size < 300_000);
  const page = await open("long.html", PHONE);
  const plain = await open("long.html", { javaScriptEnabled: false });
  assert.notEqual(await drawing(page), await drawing(plain));
  await page.keyboard.press("End");
  assert.equal(await drawing(page), await drawing(plain));
  assert.ok(await fitsWindow(page));
  assert.ok(!(await plain.locator(".controls").isVisible()));
});

test("a playtest's page states its rules, and a finding opens its game", async () => {
  slither("playtest", "classic", "--games", "30", "--probes", "none", "--seed", "1", "-o", "report.html");
  const page = await open("report.html", PHONE);
  assert.match(await page.locator(".rules").first().textContent(), /Dash/);
  await page.locator("a[href^='#game']").first().click();
  await page.locator("details[open] .board").first().click();
  await page.keyboard.press("ArrowRight");
  assert.match(await page.locator("details[open] .message").innerText(), /Orange.*place/s);
  assert.match(await page.locator("details:not([open]) .message").first().textContent(), /The start/);
  assert.ok(await fitsWindow(page));
});

import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { fitsWindow, folder, HOSTILE, open, PHONE, slither, slitherWith } from "./support.js";

slither("page", "chase", "-o", "chase.html");
slither("page", "coil", "-o", "coil.html");
slither("page", "mini", "-o", "mini.html");

const server = createServer((request, response) => response.end(readFileSync(join(folder, request.url))));
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
after(() => server.close());
const hosted = (file) => `http://127.0.0.1:${server.address().port}/${file}`;

async function settled(page) {
  await page.locator("body.ready:not(.waiting)").waitFor({ state: "attached" });
  return page;
}

const start = async (name, options) => settled(await open(name, options));
const message = (page) => page.locator("#message").innerText();
const moves = async (page) => (await page.locator("#moves button").allTextContents()).slice(1);
const sent = (page) => page.locator("#link").inputValue();

async function press(page, name) {
  await page.getByRole("button", { name }).first().click();
  await settled(page);
}

async function type(page, line) {
  await page.locator("#typed").fill(line);
  await page.keyboard.press("Enter");
  await settled(page);
}

/** Two taps on the first mark; and the button, where that has not decided the route. */
async function tapMove(page) {
  const before = (await moves(page)).length;
  const marks = page.locator("#board .on:has(> circle[r='11'], > circle[r='9'])");
  for (let taps = 0; taps < 2 && (await marks.count()) > 0; taps++) {
    assert.equal((await moves(page)).length, before);
    const { x, y, width, height } = await marks.first().boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await settled(page);
  }
  while ((await moves(page)).length === before) {
    await press(page, /^(Play |Place |Yes)/);
  }
}

async function playOut(page) {
  while (!(await page.getByRole("button", { name: "Rematch" }).isVisible())) {
    await (/offers to resign/.test(await message(page)) ? press(page, "Yes") : tapMove(page));
  }
}

test("two people play a whole game by taps, and it comes back through report", async () => {
  assert.ok(statSync(join(folder, "chase.html")).size < 600_000);
  const page = await start("chase.html", PHONE);
  await page.locator("#first").fill(HOSTILE);
  await page.locator("#second").fill("Zoë");
  await page.locator("#second").blur();
  await page.locator("#board").scrollIntoViewIfNeeded();
  await playOut(page);
  assert.ok(await fitsWindow(page));
  assert.equal(await page.locator("img").count(), 0);
  await page.getByText("Save your games").tap();
  await page.locator("#comment").fill("Too easy to crash");
  await press(page, "Add");
  await press(page, "Rematch");
  await tapMove(page);
  const downloads = [];
  const both = new Promise((resolve) => page.on("download", (file) => downloads.push(file) === 2 && resolve()));
  await press(page, "Save them all");
  await both;
  const names = downloads.map((file) => file.suggestedFilename());
  await Promise.all(downloads.map((file, index) => file.saveAs(join(folder, names[index]))));
  assert.notEqual(names[0], names[1]);
  const report = slither("report", ...names).replace(/\s+/g, " ");
  assert.match(report, /Zoë: won \d, lost \d, drew \d, left 1 unfinished/);
  assert.match(report, /Comment: "Too easy to crash"/);
  assert.ok(report.includes(HOSTILE));
});

test("a loss to a bot survives a reload, is reviewed, and is played on from", async () => {
  const page = await start("mini.html", { hasTouch: true });
  await page.locator("#opponent").selectOption("hard");
  await page.locator("#starts").selectOption("other");
  await press(page, "New game");
  assert.equal((await moves(page)).length, 1);
  await page.reload();
  await settled(page);
  assert.equal((await moves(page)).length, 1);
  await playOut(page);
  assert.match(await message(page), /Orange.* wins/);
  await press(page, "Review");
  assert.match(await message(page), /lost/i);
  await page.locator(".graph").click({ position: { x: 1, y: 5 } });
  await settled(page);
  await press(page, "Play from here");
  assert.equal((await moves(page)).length, 1);
  assert.equal(await page.locator("#games button").count(), 2);
});

test("the keyboard alone plays the pie rule and a move, and takes it back", async () => {
  const page = await start("coil.html");
  const keys = async (...names) => {
    for (const name of names) {
      await page.keyboard.press(name);
      await settled(page);
    }
  };
  await keys("Enter", "ArrowRight", "Enter", "Tab", "Tab", "Enter");
  assert.match(await message(page), /Orange/);
  await keys("ArrowRight", "Enter");
  assert.match(slither("replay", await sent(page)), /chooses Orange.*\n3\. Orange/s);
  await press(page, "Undo");
  assert.equal((await moves(page)).length, 2);
});

test("two profiles play by link, and a bad link replaces nothing", async () => {
  const ada = await start(hosted("chase.html"), PHONE);
  await tapMove(ada);
  const first = await sent(ada);
  const bo = await start(first, PHONE);
  for (const [mover, other] of [[bo, ada], [ada, bo], [bo, ada]]) {
    await tapMove(mover);
    await other.goto("about:blank").then(async () => other.goto(await sent(mover)));
    assert.deepEqual(await moves(await settled(other)), await moves(mover));
  }
  const played = await moves(ada);
  assert.equal(played.length, 4);
  for (const [code, expected] of [
    [(await sent(bo)).slice(0, -3), /damaged or cut short/],
    [`sl1${"A".repeat(9000)}`, /longer than the limit/],
    [first, /older than this game/],
  ]) {
    await type(ada, code);
    assert.match(await message(ada), expected);
    assert.deepEqual(await moves(ada), played);
  }
});

test("the page and the terminal play each other by code", async () => {
  const page = await start("chase.html");
  await type(page, "h3 g2 f1");
  const code = slitherWith(`${await sent(page)}\nd9 e10 f11\ncode\n`).match(/sl1[\w-]+/g).at(-1);
  await type(page, code);
  await type(page, "nw nw");
  assert.match(slither("replay", await sent(page)), /Chase.*2\. Blue +place d9 e10 f11\n3\. Orange nw nw/s);
});

test("threats and a draw have buttons, and the rules are short until they are opened", async () => {
  const page = await start("chase.html", PHONE);
  const rules = () => page.locator("#rules").innerText();
  assert.match(await rules(), /^Winning.*Dash.*Bite/s);
  assert.doesNotMatch(await rules(), /11 columns/);
  await page.getByText("The rules in full").tap();
  assert.match(await rules(), /11 columns/);
  assert.equal(await page.locator("#opponent [value=medium]").innerText(), "Level 4: medium");
  await type(page, "h3 g2 f1 d9 e10 f11 nw nw");
  const shaded = page.locator("#board .light-threat, #board .dark-threat");
  await press(page, "Show threats");
  assert.ok((await shaded.count()) > 0);
  await press(page, "Hide threats");
  assert.equal(await shaded.count(), 0);
  await press(page, "Offer a draw");
  await press(page, "Yes");
  assert.match(await message(page), /draw/i);
  assert.ok(await page.getByRole("button", { name: "Rematch" }).isVisible());
});

test("a lesson is done, and remembered", async () => {
  const page = await start("chase.html", PHONE);
  await press(page, "Lessons");
  assert.match(await page.locator("#standing").innerText(), /Lesson 1 of/);
  await type(page, "se se");
  await press(page, "Go on");
  await page.reload();
  await press(await settled(page), "Lessons");
  assert.match(await page.locator("#standing").innerText(), /Lesson 2 of/);
});

test("a log's page opens on its game, and shows it and the rules without scripts", async () => {
  writeFileSync(join(folder, "typed.slither"), "h3 g2 f1\nd9 e10 f11\nnw nw\n");
  slither("page", "typed.slither", "--url", "https://example.org/p.html", "-o", "typed.html");
  const page = await start("typed.html");
  assert.equal((await moves(page)).length, 3);
  assert.match(await sent(page), /^https:\/\/example\.org\/p\.html#sl1/);
  const plain = await open("typed.html", { ...PHONE, javaScriptEnabled: false });
  assert.match(await plain.locator("body").innerText(), /web site.*Dash.*The rules in full/s);
  assert.match(await plain.locator("#board svg").getAttribute("aria-label"), /Orange has its head on f5/);
  assert.ok(!(await plain.locator("#typed").isVisible()));
});

test("seeded bots play the same games as they do natively", async () => {
  const page = await start("chase.html");
  for (const [orange, blue, seed] of [["trained:300", "level:3", 1], ["easy", "mcts:50", 2], ["search:200", "trained-crowd:50", 3]]) {
    const log = await page.evaluate(
      async ([seed, ...events]) => {
        const data = JSON.parse(document.scripts[0].text);
        const bytes = Uint8Array.from(atob(data.module), (character) => character.charCodeAt(0));
        const worker = new Worker(URL.createObjectURL(new Blob([data.worker])));
        const ask = (event) => new Promise((resolve) => {
          worker.onmessage = (answer) => resolve(answer.data);
          worker.postMessage(event);
        });
        worker.postMessage(await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
        let parts;
        for (const event of [`net ${data.net}`, `open ${data.log.replace("seed = 0", `seed = ${seed}`)}`, `seed ${seed}`, ...events]) {
          parts = await ask(event);
        }
        while (parts.includes("\fbusy\nyes")) {
          parts = await ask("work");
        }
        return parts.split("\flog\n")[1].split("\f")[0];
      },
      [seed, `line bot ${orange} orange`, `line bot ${blue} blue`],
    );
    slither("--rules", "chase", "--orange", orange, "--blue", blue, "--seed", `${seed}`, "--log", `${seed}.slither`);
    const native = readFileSync(join(folder, `${seed}.slither`), "utf8");
    assert.match(log, /^12\. /m);
    assert.equal(log.split("[variant]")[1], native.split("[variant]")[1]);
  }
});

test("no game or note is lost to another tab, a code, a question or a later version's log", async () => {
  const page = await start("chase.html");
  const kept = () => page.evaluate(() => Object.values(localStorage).join());
  await type(page, "h3 g2 f1 d9 e10 f11");
  const other = await page.context().newPage();
  await other.goto(page.url());
  for (const line of ["ne ne", "note in a variation", "undo", "nw ne"]) {
    await type(await settled(other), line);
  }
  await type(page, "nw nw");
  await type(page, "draw");
  await page.getByText("Save your games").click();
  await page.locator("#comment").fill("during a question");
  await press(page, "Add");
  const code = await sent(other);
  await type(other, "new");
  await type(other, code);
  assert.match(await kept(), /in a variation/);
  assert.match(await kept(), /during a question/);
  await other.close();
  await page.evaluate(() => Object.entries(localStorage).forEach(([key, text]) => (localStorage[key] = text.replace("format = 3", "format = 99"))));
  await page.reload();
  await type(await settled(page), "h3 g2 f1");
  assert.match(await kept(), /format = 99[^}]*during a question/);
});

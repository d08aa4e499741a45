import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { beginHere, button, message, moves, play, press, settled, start, stored, tap, title } from "./player.js";
import { folder, HOSTILE, open, PHONE, slither } from "./support.js";

for (const variant of ["classic", "chase", "coil", "mini"]) {
  slither("page", variant, "-o", `${variant}.html`);
}

async function pressKeys(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

/** Nothing of the game's screen may scroll or be cut off, the strip of moves aside. */
const overflowing = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("#game :is(header, .seat, .message, .bar, .bar button, #board)")]
      .filter((part) => {
        const { right, bottom } = part.getBoundingClientRect();
        return right > innerWidth + 1 || bottom > innerHeight + 1 || part.scrollWidth > part.clientWidth + 1;
      })
      .map((part) => part.outerHTML.slice(0, 80)),
  );

describe("playing", { concurrency: 4 }, () => {
  test("two people play by taps, review the game, and send it back with a comment", async () => {
    const page = await start("classic.html", PHONE);
    await beginHere(page, "Wilhelmina Featherst", HOSTILE);
    await play(page, "h3 g2 f1", "d9 e10 f11", "f5", "f7");
    assert.deepEqual(await overflowing(page), []);
    await play(page, "f7");
    await press(page, "Yes");
    assert.match(await message(page), /wins: Wilhelmina Featherst touched/);
    assert.equal(await page.locator("img").count(), 0);

    await press(page, "Comment");
    await page.locator("#comment").fill(`too ${"very ".repeat(150)}short`);
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the game")]);
    await download.saveAs(join(folder, "back.slither"));
    assert.match(slither("report", "back.slither"), /turn 2\s+too very[\s\S]*short/);

    const other = await start("classic.html", PHONE);
    await press(other, "Open a link");
    await other.locator("#chosen").setInputFiles(join(folder, "back.slither"));
    await press(other, /^Open$/);
    assert.match(await message(other), /wins: Wilhelmina Featherst touched/);

    await press(page, "Review");
    assert.match(await title(page), /The game turned here/);
    assert.match(await page.locator("#board svg").getAttribute("aria-label"), /Orange has its head on f5/);
    assert.deepEqual(await overflowing(page), []);
    await press(page, "Try it again");
    await play(page, "d7");
    assert.ok(await button(page, "Play on").isVisible());
  });

  test("arrows and Enter play a move, and Enter does not press Undo again", async () => {
    const page = await start("coil.html");
    await beginHere(page, "Ada", "Bo");
    await pressKeys(page, "Enter", "Enter");
    assert.equal(await page.locator(".seat.undecided").count(), 2);
    assert.match(await page.locator(".seat.to-act").innerText(), /^Bo to choose/);
    await press(page, "Take Orange");
    await pressKeys(page, "ArrowRight", "Enter", "ArrowRight", "Enter");
    await press(page, "Undo");
    await pressKeys(page, "Enter");
    assert.equal((await moves(page)).length, 3);
    assert.match(await page.locator(".seat.to-act").innerText(), /^Ada to move/);
  });

  test("a double tap acts once, and looking back has a way back", async () => {
    const page = await start("classic.html", PHONE);
    await beginHere(page);
    await button(page, "Place here").dblclick();
    assert.equal((await moves(await settled(page))).length, 1);
    await press(page, "Place here");
    await press(page, "Look back");
    await press(page, "back");
    await press(page, "Back to the game");
    assert.match(await page.locator(".seat.to-act").innerText(), /^Orange to move/);
    assert.equal(await page.evaluate(() => Object.keys(localStorage).filter((key) => /game/.test(key)).length), 1);
  });

  test("the route is said to matter only when it does", async () => {
    const page = await start("classic.html", PHONE);
    await beginHere(page);
    await play(page, "h3 g2 f1", "d9 e10 f11");
    await tap(page, "j5");
    assert.doesNotMatch(await message(page), /route/);
    await tap(page, "h5");
    assert.match(await message(page), /The route matters/);
    await tap(page, "g4");
    await press(page, "Go to h5");
    assert.match(await stored(page), /3\. Orange nw ne/);
  });

  test("a thinking bot can be stopped, and goes on when it is asked to", async () => {
    const page = await start("chase.html");
    await press(page, "Play the computer");
    await page.locator("#level").selectOption({ index: 7 });
    await press(page, "Start");
    await button(page, "Place here").click();
    await page.locator("body:not(.settling) [data-line=':stop']").waitFor();
    await page.keyboard.press("Escape");
    await button(page, "Go on").waitFor();
    assert.equal((await moves(page)).length, 1);
  });

  test("a lesson is done and remembered, and has no word of the terminal's", async () => {
    const page = await start("chase.html", PHONE);
    assert.match(await page.locator("#home").innerText(), /bitten/);
    await press(page, "Learn the game");
    await play(page, "g2");
    assert.match(await message(page), /^Right/);
    assert.doesNotMatch(await page.locator("#game").innerText(), /type|Enter goes/i);
    await page.reload();
    assert.match(await title(await settled(page)), /Lesson 2 of/);
  });

  test("a log's page opens on its game, and shows the rules without scripts", async () => {
    writeFileSync(join(folder, "typed.slither"), "h3 g2 f1\nd9 e10 f11\nnw nw\n");
    slither("page", "typed.slither", "-o", "typed.html");
    assert.equal((await moves(await start("typed.html"))).length, 3);
    assert.ok(statSync(join(folder, "chase.html")).size < 600_000);
    const plain = await open("typed.html", { ...PHONE, javaScriptEnabled: false });
    assert.match(await plain.locator("body").innerText(), /scripts are off.*Dash.*The rules in full/s);
  });

  test("a page that cannot start gives the true reason", async () => {
    const page = await open("mini.html", { prepare: "delete window.WebAssembly" });
    await page.getByText("has WebAssembly turned off").waitFor();
  });

  test("the page's net and search give the same review as the program's", async () => {
    const game = join(process.env.TEST_DATA, "../../docs/examples/game.slither");
    const page = await start("chase.html");
    await press(page, "Open a link");
    await page.locator("#chosen").setInputFiles(game);
    await press(page, /^Open$/);
    await press(page, "Review");
    const [, turn, reason] = (await message(page)).match(/^Turn (\d+), .*? to move\. (.*\d%.*)/);
    const native = slither("analyze", game).replace(/\s+/g, " ");
    assert.ok(native.includes(`Turn ${turn},`));
    assert.ok(native.includes(reason.slice(reason.lastIndexOf("Going to"))), reason);
  });
});

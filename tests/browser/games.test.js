import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { beginHere, button, games, message, moves, play, press, settled, start, stored } from "./player.js";
import { hosted, openTab, slither } from "./support.js";

slither("page", "chase", "-o", "chase.html");
slither("page", "mini", "-o", "mini.html");

const reload = async (page) => {
  await page.reload();
  await settled(page);
  await page.waitForFunction(() => !document.querySelector("#game").hidden || document.querySelector("#games li"));
  return settled(page);
};

async function resign(page) {
  await press(page, "Resign");
  await press(page, "Yes");
}

describe("your games", { concurrency: 4 }, () => {
  test("a page that is made again still lists them, and says whose rules are other", async () => {
    slither("page", "mini", "-o", "replaced.html");
    const page = await start(hosted("replaced.html"));
    await beginHere(page, "Ada", "Bo");
    await play(page, "f3");
    await press(page, "Games");
    slither("page", "mini", "--set", "variant.name=MINI", "--set", "end.hunger=9", "-o", "replaced.html");
    assert.match((await games(await reload(page))).join(), /Ada v Bo.*Bo to move, turn 1, under other rules/s);
  });

  test("each tab keeps its own game through a reload, and both are listed", async () => {
    const first = await start(hosted("mini.html"));
    const second = await settled(await openTab(first.context(), hosted("mini.html")));
    await beginHere(first, "Ada", "Bo");
    await play(first, "f3");
    await beginHere(second, "Cy", "Di");
    await play(second, "f3");
    assert.match(await (await reload(first)).locator("#game").innerText(), /Ada/);
    await press(first, "Games");
    await first.locator("#games li").nth(1).waitFor();
    assert.deepEqual((await games(first)).map((row) => row.split("\n")[0]), ["Cy v Di", "Ada v Bo"]);
  });

  test("a result outlives Undo, and the score of a rematch outlives a reload", async () => {
    const page = await start(hosted("mini.html"));
    await beginHere(page, "Ada", "Bo");
    await play(page, "f3");
    await resign(page);
    await press(page, "Rematch");
    await play(page, "f3");
    assert.match(await (await reload(page)).locator("#game .remarks").innerText(), /Bo 0, Ada 1|Ada 1, Bo 0/);
    await resign(page);
    await press(page, "Undo");
    await press(await reload(page), "Games");
    assert.match((await games(page)).join(), /Bo won.*Ada won/s);
  });

  test("what 1.2.0 stored is listed and opens, and a damaged entry stops nothing", async () => {
    const items = readFileSync(join(process.env.TEST_DATA, "format-3/browser.json"), "utf8");
    const prepare = `Object.assign(localStorage, ${items}, {"slither:game:bad": "{oops"})`;
    const page = await start(hosted("chase.html"), { prepare });
    await page.locator("#games li").first().waitFor();
    assert.equal((await games(page)).length, 3);
    assert.match((await games(page)).join(), /cannot be read/);
    await press(page, /^Ada v Bo.*Ada won/);
    assert.equal((await moves(page)).length, 4);
    assert.match(await page.locator("#game .moves").textContent(), /kept from then/);
  });

  test("what 2.0.0 stored is listed, each game with its seat", async () => {
    const items = readFileSync(join(process.env.TEST_DATA, "format-4/browser.json"), "utf8");
    const page = await start(hosted("chase.html"), { prepare: `Object.assign(localStorage, ${items})` });
    await page.locator("#games li").first().waitFor();
    assert.equal((await games(page)).length, 3);
    await press(page, /^Ada.*Your move/s);
    assert.equal((await moves(page)).length, 36);
  });

  test("a game is removed only after a question", async () => {
    const page = await start(hosted("mini.html"));
    await beginHere(page);
    await play(page, "f3");
    await press(page, "Games");
    for (const answer of ["Keep it", "Remove it"]) {
      assert.match(await stored(page), /ne ne/);
      await press(page, "Save or remove");
      await press(page, "Remove this game");
      await press(page, answer);
    }
    assert.doesNotMatch(await stored(page), /ne ne/);
  });

  test("without storage the page works, and offers to save a copy", async () => {
    const page = await start(hosted("mini.html"), { prepare: "Object.defineProperty(window, 'localStorage', {value: null})" });
    await beginHere(page);
    await play(page, "f3");
    assert.match(await message(page), /moved to f3/);
    assert.ok(await button(page, "Save a copy").isVisible());
  });
});

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { button, follow, games, message, moves, play, press, start, takeLink, WITHOUT_SHARING } from "./player.js";
import { hosted, PHONE, slither, slitherWith } from "./support.js";

slither("page", "mini", "-o", "mini.html");

const newPhone = () => start(hosted("mini.html?from=tracker"), { ...PHONE, prepare: WITHOUT_SHARING });

/** Ada moves to f3. Returns her page, and the link that she sends. */
async function invite() {
  const ada = await newPhone();
  await press(ada, "Play a friend by link");
  await ada.getByLabel("Your name").fill("Ada");
  await press(ada, "Start");
  await play(ada, "f3");
  return [ada, await takeLink(ada)];
}

async function accept(link, name) {
  const page = await newPhone();
  await follow(page, link);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Start");
  return page;
}

describe("playing by link", { concurrency: 4 }, () => {
  test("each has one seat, and an old or a broken link changes nothing", async () => {
    const [ada, invitation] = await invite();
    assert.match(invitation, /mini\.html#sl1[\w-]+$/);
    await play(ada, "d5");
    assert.equal((await moves(ada)).length, 1);
    await press(ada, "More");
    assert.ok(!(await button(ada, "Resign").isVisible()));
    await press(ada, "Close");

    const bo = await accept(invitation, "Bo");
    await play(bo, "d5");
    await follow(ada, await takeLink(bo));
    assert.match(await message(ada), /Bo moved to d5/);
    await follow(ada, invitation);
    assert.match(await message(ada), /older state/);
    assert.equal((await moves(ada)).length, 2);
    await follow(ada, invitation.slice(0, -9));
    assert.match(await ada.locator("#notice").innerText(), /damaged or cut short/);
    assert.equal((await games(ada)).length, 1);
  });

  test("a second answer to one invitation is kept beside the first, even during a lesson", async () => {
    const [ada, invitation] = await invite();
    for (const [name, space] of [["Bo", "d5"], ["Cy", "f5"]]) {
      const friend = await accept(invitation, name);
      await play(friend, space);
      await press(ada, "Games");
      await press(ada, "Learn the game");
      await follow(ada, await takeLink(friend));
      assert.match(await ada.locator("#game .top").innerText(), new RegExp(name));
    }
    await press(ada, "Games");
    await ada.locator("#games li").nth(1).waitFor();
    assert.match((await games(ada)).join(), /Cy\s+Your move.*Bo\s+Your move/s);
  });

  test("an offer of a draw travels in the link, and only the other player can accept it", async () => {
    const [ada, invitation] = await invite();
    const bo = await accept(invitation, "Bo");
    await press(bo, "Offer a draw");
    await play(bo, "d5");
    assert.ok(!(await button(bo, "Accept the draw").isVisible()));
    const offer = await takeLink(bo);
    assert.match(slitherWith(`${offer}\ndraw\n`), /A draw/);
    await follow(ada, offer);
    await press(ada, "Accept the draw");
    await follow(bo, await takeLink(ada));
    assert.match(await message(bo), /A draw/);
  });

  test("the page takes a reply from the terminal, with its resignation", async () => {
    const [ada, invitation] = await invite();
    const code = slitherWith(`${invitation}\nresign\ncode\n`).match(/^sl1\S+/m)[0];
    await press(ada, "Paste reply");
    await ada.locator("#pasted").fill(`Well played: ${code}.`);
    await press(ada, /^Open$/);
    await ada.getByText("Ada wins").first().waitFor();
  });
});

// Does to the page what a player does: presses buttons, taps spaces and reads what it says.

import { open } from "./support.js";

export async function settled(page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 30)));
  await page.waitForFunction(
    () => window.unanswered === 0 && document.body.matches(".ready:not(.busy):not(.settling)"),
    null,
    { polling: 20 },
  );
  return page;
}

export const start = async (name, options) => settled(await open(name, options));
export const message = (page) => page.locator("#game .message").innerText();
export const title = (page) => page.locator("#game h1").innerText();
export const moves = async (page) => (await page.locator("#game .moves button").allTextContents()).slice(1);
export const games = (page) => page.locator("#games li > button:first-child").allInnerTexts();
export const stored = (page) => page.evaluate(() => Object.values(localStorage).join());
export const button = (page, name) => page.getByRole("button", { name }).first();

/** Looks under More if the button is not in the bar. */
export async function press(page, name) {
  if (!(await button(page, name).isVisible()) && (await button(page, "More").isVisible())) {
    await press(page, "More");
  }
  await button(page, name).click();
  await settled(page);
}

/** Finds a space such as "f5" by the coordinates round the board, and taps it. */
export async function tap(page, space) {
  const label = (text) => page.locator("#board text").getByText(text, { exact: true }).first().boundingBox();
  const [column, row] = [await label(space[0]), await label(space.slice(1))];
  await page.mouse.click(column.x + column.width / 2, row.y + row.height / 2);
  await settled(page);
}

/** Each move is the spaces to tap. The last is tapped again, since the first tap only shows it. */
export async function play(page, ...turns) {
  for (const turn of turns) {
    const spaces = turn.split(" ");
    for (const space of [...spaces, spaces.at(-1)]) {
      await tap(page, space);
    }
  }
}

export async function beginHere(page, first = "", second = "") {
  await press(page, "Play a friend here");
  await page.getByLabel("First player").fill(first);
  await page.getByLabel("Second player").fill(second);
  await press(page, "Start");
}

/** With neither a share sheet nor a clipboard, the page shows the link. */
export const WITHOUT_SHARING = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard;";

export async function takeLink(page) {
  await press(page, /^Send/);
  const link = await page.locator("#outgoing").inputValue();
  await press(page, "Done");
  return link;
}

export async function follow(page, link) {
  await page.goto(link);
  await page.waitForFunction(() => !location.hash);
  await page.waitForTimeout(200);
  await settled(page);
}

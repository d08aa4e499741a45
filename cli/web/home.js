// Shows the home screen's list of games.

import { ask } from "./engine.js";
import { allGames, isStorageFailing, lessonsDone } from "./store.js";
import { element } from "./table.js";

/**
 * The module describes a game in the parts who, detail, variant, call (if it waits for the player),
 * beaten (a level) and kin (what a link that has arrived is to it); or else gives a problem.
 * @typedef {{game: import("./store.js").StoredGame, parts: import("./engine.js").Parts}} Listing
 */

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** @returns {Promise<Listing[]>} */
export function describeGames() {
  return Promise.all(allGames().map(async (game) => ({ game, parts: await ask(`describe ${game.setup}\n${game.log}`) })));
}

/** @param {number} time */
function dayOf(time) {
  const midnight = (/** @type {number} */ at) => new Date(at).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(Date.now()) - midnight(time)) / DAY_MILLISECONDS);
  const options = /** @type {Intl.DateTimeFormatOptions} */ (days < 7 ? { weekday: "long" } : { dateStyle: "medium" });
  return ["today", "yesterday"][days] ?? new Date(time).toLocaleDateString("en-GB", options);
}

/**
 * @param {string} tag
 * @param {...(string | Node)} children Strings stay text.
 */
function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {Listing} listing */
function rowOf({ game, parts: { who = "A game that cannot be read", detail = "it can still be saved", call = "" } }) {
  const when = game.when ? `, ${dayOf(game.when)}` : "";
  const open = make("button", make("span", who), make("b", call), make("small", detail + when));
  const more = make("button", "⋯");
  Object.assign(open.dataset, { line: ":open", key: game.key });
  Object.assign(more.dataset, { line: ":keep", key: game.key });
  more.setAttribute("aria-label", `Save or remove: ${who}`);
  return make("li", open, more);
}

/** Games that wait for the player come first. */
export async function listGames() {
  const listings = await describeGames();
  const waiting = listings.filter(({ parts }) => parts.call);
  const rest = listings.filter(({ parts }) => !parts.call);
  element("games").replaceChildren(...[...waiting, ...rest].map(rowOf));
  element("yours").hidden = listings.length === 0;
  element("save-all").hidden = listings.length === 0;
  element("save-all").classList.toggle("main", isStorageFailing());
  element("learn").classList.toggle("main", listings.length === 0 && !lessonsDone());
  element("keeping").textContent = isStorageFailing()
    ? "This browser is not keeping your games. Save them before you close the page."
    : "They are kept only in this browser, which may clear them. Save any that matter.";

  const levels = /** @type {HTMLSelectElement} */ (element("level"));
  const beaten = Math.max(0, ...listings.map(({ parts }) => Number(parts.beaten ?? 0)));
  element("beaten").textContent = beaten > 0 ? `You have beaten level ${beaten} of ${levels.length}` : "";
  if (!levels.closest("dialog")?.open) {
    levels.selectedIndex = Math.min(beaten, levels.length - 1);
  }
}

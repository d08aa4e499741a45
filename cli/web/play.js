// Starts the page, goes between its two screens, and takes taps, keys and links. No rule of the game
// and no drawing is written in any script.

import { ask, data, startEngine } from "./engine.js";
import { describeGames, listGames } from "./home.js";
import { download, fileName, findGame, getItem, keepGame, removeGame, setItem } from "./store.js";
import { element, interrupt, isSettled, load, send, stopJob, table, unsettle } from "./table.js";

/** @typedef {import("./store.js").StoredGame} Game */

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (element(id));

// ---- Screens ----

/** @param {"home" | "game"} screen */
function turnTo(screen) {
  closeDialog();
  element("home").hidden = screen !== "home";
  element("game").hidden = screen !== "game";
  unsettle();
}

/** @param {string} [notice] */
async function showHome(notice = "") {
  interrupt();
  history.replaceState(null, "");
  element("notice").textContent = notice;
  element("notice").hidden = !notice;
  turnTo("home");
  await listGames();
}

/**
 * The game gets an entry of its own in the tab's history, so that Back leads home.
 * @param {string} event
 */
function showGame(event) {
  if (!history.state) {
    history.pushState({}, "");
  }
  interrupt();
  turnTo("game");
  element("board").focus();
  return send(event);
}

/**
 * @param {Game} game
 * @param {string} [event]
 */
async function openGame(game, event = "escape") {
  const problem = await load(game);
  await (problem ? showHome(`That game cannot be read here (${problem}). It is still kept.`) : showGame(event));
}

/** Shows what the tab's history says, as after a reload or Back. */
function restoreScreen() {
  /** @type {{game?: Game, lessons?: boolean}} */
  const { game, lessons } = history.state ?? {};
  if (game) {
    return openGame(findGame(game.key) ?? game);
  }
  return lessons ? showGame("lessons") : showHome();
}

/**
 * Opens a dialog, and returns the value of the button that closed it.
 * @param {string} id
 * @returns {Promise<string>}
 */
function converse(id) {
  const dialog = /** @type {HTMLDialogElement} */ (element(id));
  dialog.returnValue = "";
  dialog.showModal();
  unsettle();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      unsettle();
      resolve(dialog.returnValue);
    };
  });
}

function closeDialog() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close();
}

// ---- Starting a game ----

/**
 * @param {string} kind
 * @param {string} title
 */
async function askForPlayers(kind, title) {
  element("start-title").textContent = title;
  for (const label of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-kinds]"))) {
    label.hidden = !label.dataset.kinds?.includes(kind);
  }
  field("own-name").value = getItem("slither:name");
  const isWanted = (await converse("start")) === "yes";
  if (isWanted) {
    setItem("slither:name", field("own-name").value);
  }
  return isWanted;
}

/**
 * @param {"bot" | "here" | "link"} kind
 * @param {string} title
 */
async function beginGame(kind, title) {
  if (!(await askForPlayers(kind, title))) {
    return;
  }
  const you = ["here", field("own-name").value];
  const seats = {
    bot: [you, [field("level").value, ""]],
    link: [you, ["away", ""]],
    here: ["first-name", "second-name"].map((id) => ["here", field(id).value]),
  }[kind];
  if (kind !== "here" && field("starter").value === "them") {
    seats.reverse();
  }
  await showGame(`new ${seats.flat().join("\n")}`);
}

// ---- Links ----

/** A link carries no query, which may hold trackers. A page with no address sends the code, and how to use it. */
function linkTo(/** @type {string} */ code) {
  const own = /^https?:$/.test(location.protocol) ? location.origin + location.pathname : "";
  const address = data.address || own;
  return address ? `${address}#${code}` : `Open your copy of the game's page, choose "Open a link", and paste this: ${code}`;
}

async function sendLink() {
  if (!table.shown.code) {
    return keepOrRemove(undefined); // The game is too long for a link, so it must go as a file.
  }
  const text = linkTo(table.shown.code);
  const isPhone = matchMedia("(pointer: coarse)").matches;
  try {
    if (isPhone && "share" in navigator) {
      await navigator.share({ text });
      return send("sent");
    }
    await navigator.clipboard.writeText(text);
    return send("sent Copied. Paste it into a message to your friend.");
  } catch (error) {
    field("outgoing").value = text;
    const wasCalledOff = error instanceof Error && error.name === "AbortError";
    return !wasCalledOff && (await converse("copy")) === "yes" && send("sent");
  }
}

/**
 * Looks for the game among all that are stored. Returns the nearest, or nothing if it is unsound.
 * @param {string} text
 */
async function lookUp(text) {
  interrupt();
  const { problem } = await ask(`arrive ${text}`);
  if (problem) {
    await showHome(`That cannot be opened: ${problem}.`);
    return undefined;
  }
  const listings = await describeGames();
  const nearest = ["same", "earlier", "later", "fork"].flatMap((kin) => listings.filter(({ parts }) => parts.kin === kin));
  return { kin: nearest[0]?.parts.kin ?? "other", game: nearest[0]?.game };
}

/**
 * @param {string} text
 * @param {boolean} [isFile] A file comes with no seat, so both are for whoever opens it.
 */
async function takeLink(text, isFile = false) {
  const found = await lookUp(text);
  if (found?.game && found.kin !== "fork") {
    await openGame(found.game, "merge");
  } else if (found) {
    await showGame(`adopt ${isFile ? "own" : found.kin}`);
    if (table.shown.inviter && (await askForPlayers("invited", `${table.shown.inviter} invites you to a game`))) {
      await send(`name ${field("own-name").value}`);
    }
  }
}

/** The code is taken off the address, so that a reload does not bring it again. */
async function takeAddress() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.href.split("#")[0]);
  await takeLink(code);
}

async function pasteLink() {
  field("pasted").value = "";
  field("chosen").value = "";
  if ((await converse("paste")) === "yes") {
    const file = field("chosen").files?.[0];
    await (file ? takeLink(await file.text(), true) : takeLink(field("pasted").value));
  }
}

// ---- Keeping games ----

/**
 * A comment is added however the dialog is closed, so that none is lost.
 * @param {string | undefined} key This names a game in the list; or else it is the one on the table.
 */
async function keepOrRemove(key) {
  const listed = key ? findGame(key) : undefined;
  const isSound = !listed || !(await load(listed));
  const probe = new File([""], "game.txt", { type: "text/plain" });
  element("share").hidden = !navigator.canShare?.({ files: [probe] });
  element("remove").hidden = !listed;
  field("comment").value = "";
  field("comment").disabled = !isSound;
  const choice = await converse("keep");
  if (isSound) {
    await send("pause");
    await send(`comment ${field("comment").value}`);
  }
  const game = isSound ? table.game : listed;
  const variant = (isSound && table.shown.variant) || "damaged";
  if (game && choice === "save") {
    download([{ game, variant }]);
  } else if (game && choice === "share") {
    // Browsers share only files of a few well-known kinds.
    const file = new File([game.log], `${fileName(game, variant)}.txt`, { type: "text/plain" });
    await navigator.share({ files: [file] }).catch(() => {});
  } else if (game && choice === "remove" && (await converse("confirm")) === "yes") {
    removeGame(game.key);
  }
  await listGames();
}

async function saveAll() {
  download((await describeGames()).map(({ game, parts }) => ({ game, variant: parts.variant ?? "damaged" })));
}

/** A game that another tab has moved in is shown as it stands, and its bot is left to that tab. */
async function followOtherTabs(/** @type {StorageEvent} */ { key }) {
  const changed = key && key === table.game?.key ? findGame(key) : undefined;
  if (element("game").hidden) {
    await listGames();
  } else if (changed && !document.querySelector("dialog[open]") && !(await load(changed))) {
    await send("pause");
  }
}

// ---- Taps and keys ----

/** These are the buttons whose lines begin with a colon. @type {Record<string, (key?: string) => unknown>} */
const ACTIONS = {
  home: () => history.back(),
  lessons: () => showGame("lessons"),
  bot: () => beginGame("bot", "Play the computer"),
  here: () => beginGame("here", "Play a friend here"),
  link: () => beginGame("link", "Play a friend by link"),
  solo: () => showGame("new here"),
  open: (key = "") => openGame(findGame(key) ?? { key, log: "", setup: "", when: 0 }),
  more: () => converse("more"),
  rules: () => converse("rules"),
  close: closeDialog,
  send: sendLink,
  paste: pasteLink,
  keep: keepOrRemove,
  saveAll,
  stop: stopJob,
};

/** @param {HTMLButtonElement} button */
function press(button) {
  const { line, key } = button.dataset;
  if (button.closest("#more") && line) {
    closeDialog();
  }
  if (line?.startsWith(":")) {
    ACTIONS[line.slice(1)](key);
  } else if (line !== undefined) {
    send(`line ${line}`);
  } else if (button.closest(".moves")) {
    send(`move ${[...document.querySelectorAll("#game .moves button")].indexOf(button)}`);
  }
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, clientX, clientY, detail: taps } = event;
  const hit = target instanceof Element ? target.closest("button, .graph, #board svg") : null;
  const isWayOut = hit?.matches("[data-line=':stop'], header button, dialog button");
  if (hit && (!isSettled() || (table.busy && !isWayOut))) {
    event.preventDefault();
  } else if (hit instanceof HTMLButtonElement) {
    // After a tap, Enter is for the board and must not press the button again.
    if (taps > 0 && hit.closest("#game")) {
      element("board").focus();
    }
    press(hit);
  } else if (hit?.matches(".graph")) {
    const { left, width } = hit.getBoundingClientRect();
    send(`graph ${Math.round((1000 * (clientX - left)) / width)}`);
  } else if (hit instanceof SVGSVGElement) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(hit.getScreenCTM()?.inverse());
    send(`tap ${Math.round(x)} ${Math.round(y)}`);
  }
}

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "arrow left", ArrowRight: "arrow right", Escape: "escape", Enter: "line" };

/** @param {KeyboardEvent} event */
function onKey(event) {
  const name = KEYS[event.key];
  const isForButton = event.key === "Enter" && event.target instanceof HTMLButtonElement;
  const isModified = event.altKey || event.ctrlKey || event.metaKey;
  if (!name || isForButton || isModified || element("game").hidden || document.querySelector("dialog[open]")) {
    return;
  }
  event.preventDefault();
  element("board").focus();
  if (table.shown.job && event.key === "Escape") {
    stopJob();
  } else if (!table.shown.job && (event.key !== "Enter" || isSettled())) {
    send(name);
  }
}

// ---- Starting ----

/** @param {string} reason */
function giveUp(reason) {
  turnTo("home");
  element("menu").hidden = true;
  element("apology").hidden = false;
  element("apology").textContent = `The game cannot run: ${reason}. Your games are still kept.`;
}

/** The page's own game opens only once. After that it is in the list like any other. */
async function showFirstScreen() {
  if (location.hash.length > 1) {
    return takeAddress();
  }
  if (!history.state && data.hasGame && (await lookUp(data.log))?.kin === "other") {
    return showGame("adopt own");
  }
  /** @type {Game | undefined} */
  const game = history.state?.game;
  if (game && !findGame(game.key) && history.state.isUnstored) {
    keepGame(game);
  }
  return restoreScreen();
}

async function start() {
  await startEngine(giveUp);
  element("apology").hidden = true;
  element("menu").hidden = false;
  element("about").removeAttribute("open");
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-players]"))) {
    button.hidden = (button.dataset.players === "1") !== data.solo;
  }
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  window.addEventListener("storage", followOtherTabs);
  window.addEventListener("popstate", () => (location.hash.length > 1 ? takeAddress() : restoreScreen()));
  document.body.classList.add("ready");
  await showFirstScreen();
}

start().catch((/** @type {Error} */ { message }) => giveUp(message));

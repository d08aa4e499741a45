// Shows the game's screen: passes what the player does to the module, puts the parts that come back
// in their places, and stores the game.

import { ask, restartEngine } from "./engine.js";
import { glide, markMove, stopGlide } from "./glide.js";
import { findGame, isStorageFailing, keepGame, newGameKey, noteLessons } from "./store.js";

/**
 * The parts that name a data-part element are HTML. The rest are text: mode, ply, job, serial and
 * learned; and outside a lesson current, share, setup, log, variant, code, begun, over and inviter.
 * @typedef {import("./engine.js").Parts} Parts
 * @typedef {import("./store.js").StoredGame} StoredGame
 */

// The second half of a double tap comes within this time, and a move's glide is over by then.
const SETTLING_MILLISECONDS = 350;

export const table = {
  /** @type {Parts} */
  shown: {},
  /** This is the tab's own game. @type {StoredGame | undefined} */
  game: undefined,
  /** This is the game's log as the store had it, which may be in an older format. */
  storedLog: "",
  /** An event is on its way, or a job is running. Presses are then dropped, and never queued. */
  busy: false,
  settledAt: 0,
  /** This counts interruptions, so that work which was interrupted does not go on. */
  epoch: 0,
};

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {boolean} busy */
function setBusy(busy) {
  table.busy = busy;
  document.body.classList.toggle("busy", busy);
}

/** Call this when something new may have come under the player's finger. */
export function unsettle() {
  const settledAt = performance.now() + SETTLING_MILLISECONDS;
  table.settledAt = settledAt;
  document.body.classList.add("settling");
  setTimeout(() => document.body.classList.toggle("settling", table.settledAt > settledAt), SETTLING_MILLISECONDS);
}

export function isSettled() {
  return !document.body.classList.contains("settling");
}

/** @param {Parts} parts */
function store({ serial, log, setup = "", begun, over, learned = "" }) {
  noteLessons(learned);
  const known = serial === table.shown.serial ? table.game : undefined;
  if (!log || (log === known?.log && setup === known.setup)) {
    table.game = log ? known : undefined;
    return;
  }
  // A result is never undone in the store, and nor is what another tab has played meanwhile.
  const stored = known && findGame(known.key);
  const isBranch = (table.shown.over && !over) || (stored && stored.log !== table.storedLog);
  table.game = { key: known && !isBranch ? known.key : newGameKey(), log, setup, when: Date.now() };
  if (begun || (stored && !isBranch)) {
    keepGame(table.game);
    table.storedLog = log;
  }
}

/** @param {Parts} parts */
function fill(parts) {
  const focused = document.activeElement?.closest("#bar button")?.getAttribute("data-line");
  for (const slot of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-part]"))) {
    const name = slot.dataset.part ?? "";
    if (parts[name] !== table.shown[name] || !table.shown.mode) {
      slot.innerHTML = parts[name] ?? "";
    }
  }
  if (typeof focused === "string") {
    const buttons = [...element("bar").getElementsByTagName("button")];
    const same = buttons.find((button) => button.dataset.line === focused && !button.disabled);
    (same ?? element("board")).focus();
  }
  element("game").dataset.mode = parts.mode;
  element("rescue").hidden = !isStorageFailing() || !["play", "replay"].includes(parts.mode ?? "");
  markMove(element("game"), Number(parts.current), Number(parts.share ?? 0));
}

/** The address bar's own entry remembers what this tab shows, through a reload. */
function rememberScreen() {
  if (!element("game").hidden) {
    history.replaceState({ game: table.game, lessons: !table.game, isUnstored: isStorageFailing() }, "");
  }
}

/** @param {Parts} parts */
function show(parts) {
  const before = table.shown;
  const moved = parts.serial === before.serial && Number(parts.ply) === Number(before.ply) + 1;
  store(parts);
  if (parts.board !== before.board) {
    stopGlide(element("board"));
  }
  fill(parts);
  table.shown = parts;
  rememberScreen();
  if (moved) {
    glide(element("board"));
  }
  return moved && parts.mode !== "replay";
}

/**
 * Shows the reply to an event, and then does the jobs that it leaves.
 * @param {string} event
 */
export async function send(event) {
  const epoch = table.epoch;
  setBusy(true);
  for (let next = event; next; next = table.shown.job ? "work" : "") {
    const pause = next === "work" ? table.settledAt - performance.now() : 0;
    const [parts] = await Promise.all([ask(next), new Promise((resolve) => setTimeout(resolve, pause))]);
    if (epoch !== table.epoch) {
      return;
    }
    const hasNewButtons = parts.bar !== table.shown.bar && /^(line|sent)/.test(next);
    if (show(parts) || hasNewButtons) {
      unsettle();
    }
  }
  setBusy(false);
}

/** Drops whatever the module is doing, so that it is free at once. */
export function interrupt() {
  table.epoch++;
  if (table.busy && table.shown.job === "whole") {
    restartEngine();
  }
  table.shown = { ...table.shown, job: undefined };
  setBusy(false);
}

/**
 * Puts a stored game on the table, without showing it yet. Returns the reason if it cannot.
 * @param {StoredGame} game
 */
export async function load(game) {
  interrupt();
  setBusy(true);
  const parts = await ask(`open ${game.setup}\n${game.log}`);
  setBusy(false);
  if (!parts.problem) {
    table.game = { ...game, log: parts.log ?? "", setup: parts.setup ?? "" };
    table.storedLog = game.log;
    table.shown = { serial: parts.serial, over: parts.over, ply: parts.ply };
  }
  return parts.problem;
}

/** A review goes in short steps and can simply pause. Anything else is opened again. */
export async function stopJob() {
  const mustReopen = table.shown.job === "whole" && table.game;
  interrupt();
  if (mustReopen) {
    await load(mustReopen);
  }
  await send("pause");
}

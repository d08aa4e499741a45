// Passes what the player does to the module, and puts what comes back in its place. No rule and no
// drawing is written here.

import { download, Games, newGameId } from "./games.js";
import { glide, markMove, stopGlide } from "./glide.js";

/**
 * @typedef {object} PageData
 * @property {string} key Tells this page's games from another's.
 * @property {string} variant
 * @property {string} log The game to open on, which may have no moves.
 * @property {boolean} fresh Whether it has none.
 * @property {string} address Where the page is published, or nothing.
 * @property {string} net
 * @property {string} module Gzipped, in base64.
 * @property {string} worker
 */

/**
 * From parts.c. Those that are the id of a data-part element are HTML. The rest are text: ply, busy, learned
 * and serial; and outside a lesson current, plies, begun, log, course, title, code, first and second.
 * @typedef {Record<string, string | undefined>} Parts
 */

// Chromium drops downloads that come faster than ten a second.
const DOWNLOAD_MILLISECONDS = 150;

/** @type {PageData} */
const data = JSON.parse(document.getElementsByTagName("script")[0].text);
const games = new Games(data.key);
const worker = new Worker(URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" })));

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (element(id));
const board = element("board");

/** @type {Parts} */
let shown = {};
let gameId = "";
/** Those who wait for an answer, in order. @type {((parts: Parts) => void)[]} */
const waiting = [];

/** @param {string} problem */
function giveUp(problem) {
  element("message").textContent = `The game has stopped: ${problem}. Reloading the page brings it back.`;
}

worker.onerror = (/** @type {ErrorEvent} */ { message }) => giveUp(message);
worker.onmessage = (/** @type {MessageEvent<string>} */ { data: text }) =>
  waiting.shift()?.(Object.fromEntries(text.split("\f").map((part) => part.split(/\n(.*)/s, 2))));

/**
 * @param {string} event
 * @returns {Promise<Parts>}
 */
function ask(event) {
  worker.postMessage(event);
  document.body.classList.add("waiting");
  return new Promise((resolve) => waiting.push(resolve));
}

function listGames() {
  const entries = games.all().map(({ id, title }) => {
    const button = Object.assign(document.createElement("button"), { textContent: title });
    button.onclick = () => reopen(id);
    return button;
  });
  element("games").replaceChildren(...entries);
  element("unstored").hidden = games.unstored.size === 0;
}

/** @param {Parts} parts */
function store({ serial, log, title = "", course = "", begun, learned = "" }) {
  games.set("learned", [...new Set(`${games.get("learned")} ${learned}`.split(" "))].join(" "));
  if (serial !== shown.serial) {
    gameId = newGameId();
  }
  if (log && (log !== shown.log || serial !== shown.serial)) {
    // Another tab may have gone on with this game, and then both are kept.
    gameId = (games.find(gameId)?.log ?? shown.log) === shown.log ? gameId : newGameId();
    games.keep({ id: gameId, title, log, course, begun: Boolean(begun) });
    listGames();
  }
}

/** @param {Parts} parts */
function fill(parts) {
  const row = document.activeElement?.closest("#buttons, #options");
  const focused = document.activeElement instanceof HTMLElement ? document.activeElement.dataset.command : "";
  for (const slot of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-part]"))) {
    if (parts[slot.id] !== shown[slot.id]) {
      slot.innerHTML = parts[slot.id] ?? "";
    }
  }
  if (row) {
    const same = [...row.getElementsByTagName("button")].find((b) => b.dataset.command === focused);
    (same ?? board).focus({ preventScroll: true });
  }
  markMove(document.body, Number(parts.current), Number(parts.ply) / Number(parts.plies));
  const address = data.address || (location.protocol === "file:" ? "" : location.href.split("#")[0]);
  field("link").value = parts.code ? (address && `${address}#`) + parts.code : "";
  field("link").placeholder = "This game is too long for a link: save it, and send the file.";
  element("copy").textContent = address ? "Copy link" : "Copy code";
  element("of-the-game").hidden = !parts.log;
  for (const seat of ["first", "second"]) {
    field(seat).value = parts[seat] === shown[seat] ? field(seat).value : (parts[seat] ?? "");
  }
}

/** Shows the answer to an event, and has any work done that follows. @param {string} event */
async function send(event) {
  const parts = await ask(event);
  const moved = Number(parts.ply) > Number(shown.ply ?? 0);
  store(parts);
  if (parts.board !== shown.board) {
    stopGlide(board);
  }
  fill(parts);
  shown = parts;
  if (moved) {
    await new Promise((resolve) => glide(board, false, () => resolve(true), () => resolve(false)));
  }
  if (parts.busy && shown === parts) {
    await send("work");
  }
  document.body.classList.toggle("waiting", waiting.length > 0 || Boolean(shown.busy));
}

/** @param {string} event */
function sendAndLook(event) {
  element("table").scrollIntoView({ block: "nearest" });
  return send(event);
}

/** Says whether the game could be read. @param {string} id */
async function reopen(id) {
  const log = games.find(id)?.log;
  const parts = await ask(`open ${log ?? data.log}`);
  const opened = parts.serial !== shown.serial;
  if (opened) {
    gameId = id;
    shown = { serial: parts.serial, ply: parts.ply, log };
    await sendAndLook("look");
  } else {
    element("message").textContent = "That game cannot be read here; it may be from a later version. It is still kept.";
  }
  return opened;
}

async function beginGame() {
  const opponent = field("opponent").value;
  const seats = ["off", opponent];
  const names = [field("first").value, field("second").value];
  if (opponent !== "off") {
    names.splice(0, 2, names[0] || names[1], "");
  }
  if (field("starts").value === "other") {
    seats.reverse();
    names.reverse();
  }
  await ask(`open ${data.log}`);
  await ask(`new ${seats.join(" ")}`);
  await ask(`name 0 ${names[0]}`);
  await sendAndLook(`name 1 ${names[1]}`);
}

async function copyLink() {
  field("link").select();
  const copied = await navigator.clipboard?.writeText(field("link").value).then(() => true, () => false);
  element("copy").textContent = copied ? "Copied" : "Copy it from here";
}

/** A code is taken off the address, so that a reload does not bring it again. */
async function takeAddress() {
  const code = location.hash.slice(1);
  if (code) {
    history.replaceState(null, "", location.href.split("#")[0]);
    await send(`command code ${code}`);
  }
}

/** @type {Record<string, (() => unknown) | undefined>} */
const ACTIONS = {
  begin: beginGame,
  copy: copyLink,
  resume: () => reopen(games.get("current")),
  save: () => games.all().forEach((game) => game.id === gameId && download(data.variant, game)),
  saveAll: () =>
    games
      .all()
      .filter(({ begun }) => begun)
      .forEach((game, index) => setTimeout(download, index * DOWNLOAD_MILLISECONDS, data.variant, game)),
};

/** @param {MouseEvent} event */
function onClick({ target, clientX, clientY }) {
  const hit = target instanceof Element ? target.closest("button, .graph, #board svg") : null;
  if (hit instanceof HTMLButtonElement) {
    ACTIONS[hit.dataset.action ?? ""]?.();
    if (hit.dataset.command !== undefined && (hit.dataset.command !== "resign" || confirm("Resign?"))) {
      sendAndLook(`line ${hit.dataset.command}`);
    } else if (hit.closest(".moves")) {
      sendAndLook(`move ${[...element("moves").getElementsByTagName("button")].indexOf(hit)}`);
    }
  } else if (hit?.matches(".graph")) {
    const { left, width } = hit.getBoundingClientRect();
    sendAndLook(`graph ${Math.round((1000 * (clientX - left)) / width)}`);
  } else if (hit instanceof SVGSVGElement && !shown.busy) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(hit.getScreenCTM()?.inverse());
    send(`tap ${Math.round(x)} ${Math.round(y)}`);
  }
}

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "arrow left", ArrowRight: "arrow right", Escape: "escape", Enter: "line" };

/** @param {KeyboardEvent} event */
function onKey(event) {
  const owner = event.key === "Enter" ? "input, select, button, summary" : "input, select";
  const taken = event.target instanceof Element && event.target.matches(owner);
  const name = KEYS[event.key];
  if (name && !taken && !shown.busy && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    send(name);
  }
}

/**
 * @param {string} id
 * @param {string} event
 */
function onSubmit(id, event) {
  field(id).form?.addEventListener("submit", (submitted) => {
    submitted.preventDefault();
    if (field(id).value.trim()) {
      sendAndLook(`${event} ${field(id).value}`);
      field(id).value = "";
    }
  });
}

async function start() {
  const packed = Uint8Array.from(atob(data.module), (character) => character.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const now = new Date();
  worker.postMessage(await new Response(unpacked).arrayBuffer());
  ask(`net ${data.net}`);
  ask(`date ${new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10)}`);
  ask(`seed ${Math.floor(Math.random() * 2 ** 31)}`);
  ask(`learned ${games.get("learned")}`);
  if (!games.find(games.get("current")) || !(await reopen(games.get("current")))) {
    await (data.fresh ? ask(`open ${data.log}`).then(() => send("new off off")) : send(`open ${data.log}`));
  }
  listGames();
  document.querySelectorAll(".scripted").forEach((part) => part.removeAttribute("hidden"));
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", onKey);
  window.addEventListener("hashchange", takeAddress);
  ["first", "second"].forEach((seat, index) => {
    field(seat).onchange = () => send(`name ${index} ${field(seat).value}`);
  });
  onSubmit("typed", "line");
  onSubmit("comment", "command note");
  await takeAddress();
  document.body.classList.add("ready");
}

start().catch((/** @type {Error} */ { message }) => giveUp(message));

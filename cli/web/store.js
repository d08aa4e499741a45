// Keeps games in the browser, each under a key of its own. Every Slither page on a host shares them.

/**
 * @typedef {object} StoredGame
 * @property {string} key
 * @property {string} log
 * @property {string} setup This is the module's own line on seats, sending and the score.
 * @property {number} when This is the time of the last change, in milliseconds.
 */

// Version 1.2.0 had the page's name and checksums in the middle of each key.
const GAME_KEY = /^slither:(.*:)?game:[^:]+$/s;
const LESSONS_KEY = /^slither:(.*:)?learned$/s;

// Chromium drops downloads that come faster than ten a second.
const DOWNLOAD_MILLISECONDS = 150;

/** This holds what the browser would not store. @type {Map<string, string>} */
const unstored = new Map();

/** Storage may throw, or be null. @returns {Record<string, string>} */
function browserItems() {
  try {
    return localStorage ?? {};
  } catch {
    return {};
  }
}

/** @param {RegExp} pattern */
function keysLike(pattern) {
  return [...new Set([...Object.keys(browserItems()), ...unstored.keys()])].filter((key) => pattern.test(key));
}

/** @param {string} key */
export function getItem(key) {
  return unstored.get(key) ?? browserItems()[key] ?? "";
}

/**
 * @param {string} key
 * @param {string} value
 */
export function setItem(key, value) {
  try {
    localStorage.setItem(key, value);
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

export function isStorageFailing() {
  return [...unstored.keys()].some((key) => GAME_KEY.test(key));
}

/** The key ends with the time at which the game was begun, and a little chance. */
export function newGameKey() {
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "").replace("T", "-");
  return `slither:game:${time}-${Math.random().toString(36).slice(2, 6)}`;
}

/** @param {string} key */
function timeInKey(key) {
  const [, day, hours, minutes] = key.match(/(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)[^:]*$/) ?? [];
  return Date.parse(`${day}T${hours}:${minutes}Z`) || 0;
}

/**
 * A damaged entry comes back with its whole text as its log, so that it can still be saved.
 * @param {string} key
 * @returns {StoredGame | undefined}
 */
export function findGame(key) {
  const text = getItem(key);
  try {
    const { log, setup = "", when = timeInKey(key), begun = true } = JSON.parse(text);
    return begun ? { key, log: log.toString(), setup: String(setup), when: Number(when) } : undefined;
  } catch {
    return text ? { key, log: text, setup: "", when: timeInKey(key) } : undefined;
  }
}

/** The latest comes first. */
export function allGames() {
  return keysLike(GAME_KEY)
    .flatMap((key) => findGame(key) ?? [])
    .sort((one, other) => other.when - one.when);
}

/** @param {StoredGame} game */
export function keepGame({ key, log, setup, when }) {
  setItem(key, JSON.stringify({ log, setup, when }));
}

/** @param {string} key */
export function removeGame(key) {
  unstored.delete(key);
  delete browserItems()[key];
}

export function lessonsDone() {
  return [...new Set(keysLike(LESSONS_KEY).flatMap((key) => getItem(key).split(/\s+/)))].join(" ").trim();
}

/** @param {string} keys */
export function noteLessons(keys) {
  if (keys.trim()) {
    setItem("slither:learned", [...new Set(`${lessonsDone()} ${keys}`.split(" "))].join(" ").trim());
  }
}

/**
 * @param {StoredGame} game
 * @param {string} variant
 */
export function fileName({ key }, variant) {
  const name = variant.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  return `${name.slice(0, 40)}-${key.split(":").at(-1)}.slither`;
}

/** @param {{game: StoredGame, variant: string}[]} files */
export function download(files) {
  files.forEach(({ game, variant }, index) => {
    const link = document.createElement("a");
    link.href = `data:application/octet-stream,${encodeURIComponent(game.log)}`;
    link.download = fileName(game, variant);
    setTimeout(() => link.click(), index * DOWNLOAD_MILLISECONDS);
  });
}

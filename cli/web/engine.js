// Talks to the WebAssembly module, which has the rules, the bots, the words and the drawing.

import { lessonsDone } from "./store.js";

/**
 * @typedef {object} PageData
 * @property {string} log This has the page's rules.
 * @property {boolean} hasGame The log has moves, and the page is to open on them.
 * @property {boolean} solo
 * @property {string} address This is where the page is published, or empty.
 * @property {string} net
 * @property {string} module This is gzipped, and in base64.
 * @property {string} worker
 */

/** @typedef {Record<string, string | undefined>} Parts */

/** @type {PageData} */
export const data = JSON.parse(document.getElementsByTagName("script")[0].text);

/** @type {ArrayBuffer} */
let moduleBytes;
/** @type {Worker | undefined} */
let worker;
/** These wait for a reply, in order. @type {((parts: Parts) => void)[]} */
let askers = [];
/** @type {(reason: string) => void} */
let onFailure;

/**
 * @param {string} event
 * @returns {Promise<Parts>}
 */
export function ask(event) {
  worker?.postMessage(event);
  return new Promise((resolve) => askers.push(resolve));
}

/** A thinking bot can be stopped only so. Whatever waited for a reply never goes on. */
export function restartEngine() {
  worker?.terminate();
  askers = [];
  worker = new Worker(URL.createObjectURL(new Blob([data.worker], { type: "text/javascript" })));
  // A worker that was forbidden to load has no message.
  worker.onerror = ({ message }) =>
    onFailure(message ? `its engine failed (${message})` : "this web site forbids the worker that it runs in");
  worker.onmessage = (/** @type {MessageEvent<string>} */ { data: reply }) =>
    askers.shift()?.(Object.fromEntries(reply.split("\f").map((part) => part.split(/\n(.*)/s, 2))));
  worker.postMessage(moduleBytes);

  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  const seed = Math.floor(Math.random() * 2 ** 31);
  return ask(`start ${[today, seed, lessonsDone(), data.net, data.log].join("\n")}`);
}

/** @param {(reason: string) => void} failed */
export async function startEngine(failed) {
  onFailure = failed;
  const missing = ["WebAssembly", "Worker", "DecompressionStream"].find((name) => !(name in window));
  if (missing) {
    throw new Error(`this browser is too old for it, or has ${missing} turned off`);
  }
  const packed = Uint8Array.from(atob(data.module), (character) => character.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  moduleBytes = await new Response(unpacked).arrayBuffer();
  await restartEngine();
}

// The games that this browser keeps, each under a key of its own.

/**
 * @typedef {object} StoredGame
 * @property {string} id When it was begun, and a little chance.
 * @property {string} title
 * @property {string} log
 * @property {string} course One game has all that another has if this begins with the other's.
 * @property {boolean} begun
 */

export class Games {
  /** @param {string} name Local files all share one storage, so every key begins with this. */
  constructor(name) {
    this.prefix = `slither:${name}:`;
    /** What the browser would not store. @type {Map<string, string>} */
    this.unstored = new Map();
  }

  /** @returns {Record<string, string>} */
  stored() {
    try {
      return localStorage;
    } catch {
      return {};
    }
  }

  /** @param {string} key */
  get(key) {
    return this.unstored.get(this.prefix + key) ?? this.stored()[this.prefix + key] ?? "";
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  set(key, value) {
    try {
      localStorage.setItem(this.prefix + key, value);
      this.unstored.delete(this.prefix + key);
    } catch {
      this.unstored.set(this.prefix + key, value);
    }
  }

  /** The latest first. @returns {StoredGame[]} */
  all() {
    return Object.entries({ ...this.stored(), ...Object.fromEntries(this.unstored) })
      .filter(([key]) => key.startsWith(`${this.prefix}game:`))
      .map(([, text]) => JSON.parse(text))
      .sort((one, other) => other.id.localeCompare(one.id));
  }

  /** @param {string} id */
  find(id) {
    return this.all().find((game) => game.id === id);
  }

  /** It replaces those that were never begun, and those that it goes on from. @param {StoredGame} game */
  keep(game) {
    this.set(`game:${game.id}`, JSON.stringify(game));
    this.set("current", game.id);
    for (const { id, begun, course } of this.unstored.size === 0 ? this.all() : []) {
      if (id !== game.id && (!begun || (course && game.course.startsWith(course)))) {
        localStorage.removeItem(`${this.prefix}game:${id}`);
      }
    }
  }
}

export function newGameId() {
  const time = new Date().toISOString().slice(0, 19).replaceAll(":", "").replace("T", "-");
  return `${time}-${Math.random().toString(36).slice(2, 6)}`;
}

/**
 * @param {string} variant
 * @param {StoredGame} game
 */
export function download(variant, { id, log }) {
  const link = document.createElement("a");
  link.href = `data:application/octet-stream,${encodeURIComponent(log)}`;
  link.download = `${variant.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 40)}-${id}.slither`;
  link.click();
}

// Steps through a game. Every position comes drawn: no rule and no drawing is written here.

import { glide, markMove, stopGlide } from "./glide.js";

/**
 * @typedef {object} Frame
 * @property {number} parent
 * @property {boolean} main Whether it is in the game as it was played.
 * @property {number[][]} slots The numbers of each one's lines; a negative one counts on so far.
 */

const RUN_MILLISECONDS = 700;

class Replay {
  /** @param {Element} root */
  constructor(root) {
    /** @type {{lines: string[], frames: Frame[]}} */
    const { lines, frames } = JSON.parse(root.getElementsByTagName("script")[0].text);
    this.root = root;
    this.lines = lines;
    this.frames = frames;
    this.slots = [...root.querySelectorAll("[data-slot]")];
    this.board = /** @type {HTMLElement} */ (root.querySelector(".board"));
    this.buttons = [...root.getElementsByClassName("moves")[0].getElementsByTagName("button")];
    this.slider = root.getElementsByTagName("input")[0];
    this.mainLine = [...frames.keys()].filter((index) => frames[index].main);
    /** The move that follows each in its own line. @type {number[]} */
    this.next = [];
    frames.forEach(({ parent, main }, index) => {
      if (parent >= 0 && main === frames[parent].main) {
        this.next[parent] ??= index;
      }
    });
    this.current = 0;
    this.timer = 0;
    this.listen();
    this.show(0);
  }

  listen() {
    this.root.querySelectorAll("[hidden]").forEach((control) => control.removeAttribute("hidden"));
    this.slider.max = String(this.mainLine.length - 1);
    this.slider.addEventListener("input", () => this.jump(this.mainLine[this.slider.valueAsNumber]));
    this.root.addEventListener("click", (event) => {
      const target = event.target instanceof Element ? event.target.closest("button, .graph") : null;
      if (target?.matches(".graph") && event instanceof MouseEvent) {
        const { left, width } = target.getBoundingClientRect();
        this.jump(this.mainLine[Math.round(((event.clientX - left) / width) * (this.mainLine.length - 1))]);
      } else if (target instanceof HTMLButtonElement && target.dataset.ply) {
        this.jump(this.mainLine[Number(target.dataset.ply)]);
      } else if (target instanceof HTMLButtonElement && target.dataset.command) {
        this.obey(target.dataset.command);
      } else if (target instanceof HTMLButtonElement) {
        this.jump(this.buttons.indexOf(target));
      }
    });
  }

  /**
   * @param {Element} slot
   * @param {number} index
   */
  fill(slot, index) {
    const numbers = this.frames[index].slots[this.slots.indexOf(slot)];
    slot.innerHTML = numbers
      .flatMap((number, at) =>
        number < 0 ? this.lines.slice(numbers[at - 1] + 1, numbers[at - 1] + 1 - number) : this.lines[number],
      )
      .join("\n");
  }

  /** Where the current line leaves the game, or the current move if it is in it. */
  fork() {
    let index = this.current;
    while (!this.frames[index].main) {
      index = this.frames[index].parent;
    }
    return index;
  }

  /** @param {number} index */
  show(index) {
    const before = this.current;
    const backwards = this.frames[before].parent === index;
    stopGlide(this.board);
    this.slots.forEach((slot) => this.fill(slot, backwards && slot === this.board ? before : index));
    if (backwards || this.frames[index].parent === before) {
      glide(this.board, backwards, () => this.fill(this.board, index));
    }
    this.current = index;
    this.slider.value = String(this.mainLine.indexOf(this.fork()));
    markMove(this.root, index, this.slider.valueAsNumber / Math.max(this.mainLine.length - 1, 1));
  }

  /** @param {boolean} running */
  setRunning(running) {
    clearInterval(this.timer);
    this.timer = running ? setInterval(() => this.runOn(), RUN_MILLISECONDS) : 0;
    this.root.querySelector("[data-command=run]")?.replaceChildren(running ? "Stop" : "Play");
  }

  /** The move of the game that the current variation stands in for. */
  rejoin() {
    return this.next[this.fork()] ?? this.fork();
  }

  /** From the end of a variation it goes on with the game, and from the game's end it starts over. */
  runOn() {
    const afterEnd = this.frames[this.current].main ? 0 : this.rejoin();
    this.show(this.next[this.current] ?? afterEnd);
    if (this.next[this.current] === undefined) {
      this.setRunning(false);
    }
  }

  /** @param {number | undefined} index */
  jump(index) {
    this.setRunning(false);
    if (index !== undefined && index >= 0) {
      this.show(index);
      this.board.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {string} command */
  obey(command) {
    if (command === "run") {
      this.setRunning(this.timer === 0);
      if (this.timer !== 0) {
        this.runOn();
      }
      return;
    }
    /** @type {Record<string, number | undefined>} */
    const targets = {
      start: 0,
      back: this.frames[this.current].parent,
      next: this.next[this.current],
      end: this.mainLine.at(-1),
      main: this.rejoin(),
    };
    this.jump(targets[command]);
  }
}

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "start", End: "end" };

const replays = [...document.querySelectorAll(".replay")].map((root) => new Replay(root));

// Of several games on a page, the keys go to the one that has the focus.
document.addEventListener("keydown", (event) => {
  const command = KEYS[event.key];
  const replay = replays.length === 1 ? replays[0] : replays.find(({ root }) => root.contains(document.activeElement));
  if (command && replay && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    replay.obey(command);
  }
});

// A finding's link opens its game.
document.addEventListener("click", ({ target }) => {
  const name = target instanceof Element ? target.closest("a[href^='#']")?.getAttribute("href") : null;
  document.getElementById(name?.slice(1) ?? "")?.setAttribute("open", "");
});

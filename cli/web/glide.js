// Shows a move: in the making, where the drawing says how each of its parts follows --made; and in
// the list and on the graph.

const GLIDE_MILLISECONDS = 320;

/** The next frame of each board that is gliding. @type {WeakMap<HTMLElement, number>} */
const glides = new WeakMap();

/** @param {HTMLElement} board */
export function stopGlide(board) {
  cancelAnimationFrame(glides.get(board) ?? 0);
  glides.delete(board);
  board.classList.remove("gliding");
}

/**
 * @param {HTMLElement} board
 * @param {boolean} [backwards]
 * @param {() => void} [then] This is not called if the glide is stopped.
 */
export function glide(board, backwards = false, then = () => {}) {
  const start = performance.now();
  const duration = matchMedia("(prefers-reduced-motion)").matches ? 0 : GLIDE_MILLISECONDS;
  const drawFrame = () => {
    const passed = performance.now() - start;
    if (passed < duration) {
      const share = passed / duration;
      board.style.setProperty("--made", String(backwards ? 1 - share : share));
      glides.set(board, requestAnimationFrame(drawFrame));
    } else {
      stopGlide(board);
      then();
    }
  };
  stopGlide(board);
  board.classList.add("gliding");
  drawFrame();
}

/**
 * @param {Element} game
 * @param {number} index Of its button.
 * @param {number} share Of the game that has been played by then.
 */
export function markMove(game, index, share) {
  const list = game.getElementsByClassName("moves")[0];
  const button = list.getElementsByTagName("button")[index];
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  button?.setAttribute("aria-current", "step");
  list.scrollTop = (button?.offsetTop ?? 0) - list.clientHeight / 2;
  list.scrollLeft = (button?.offsetLeft ?? 0) - list.clientWidth / 2;
  ["x1", "x2"].forEach((end) => game.querySelector(".graph line")?.setAttribute(end, `${100 * share}%`));
}

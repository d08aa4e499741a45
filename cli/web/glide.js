// Shows a move: in the making, where the drawing says how each of its parts follows --made; and in
// the list and on the graph.

const GLIDE_MILLISECONDS = 320;

/** @type {WeakMap<HTMLElement, {frame: number, stopped: () => void}>} */
const glides = new WeakMap();

/** @param {HTMLElement} board */
export function stopGlide(board) {
  cancelAnimationFrame(glides.get(board)?.frame ?? 0);
  glides.get(board)?.stopped();
  glides.delete(board);
  board.classList.remove("gliding");
}

/**
 * @param {HTMLElement} board
 * @param {boolean} [backwards]
 * @param {() => void} [then] Not called if the glide is stopped.
 * @param {() => void} [stopped] Called when a glide that is under way ends or is stopped.
 */
export function glide(board, backwards = false, then = () => {}, stopped = () => {}) {
  const start = performance.now();
  const duration = matchMedia("(prefers-reduced-motion)").matches ? 0 : GLIDE_MILLISECONDS;
  const drawFrame = () => {
    const passed = performance.now() - start;
    if (passed < duration) {
      board.style.setProperty("--made", String(backwards ? 1 - passed / duration : passed / duration));
      glides.set(board, { frame: requestAnimationFrame(drawFrame), stopped });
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
  ["x1", "x2"].forEach((end) => game.querySelector(".graph line")?.setAttribute(end, `${100 * share}%`));
}

// Shows a move in the making. The drawing says how each of its parts follows --made.

const GLIDE_MILLISECONDS = 320;

/** @type {WeakMap<HTMLElement, number>} */
const glides = new WeakMap();

/** @param {HTMLElement} board */
export function stopGlide(board) {
  cancelAnimationFrame(glides.get(board) ?? 0);
  board.classList.remove("gliding");
}

/**
 * @param {HTMLElement} board
 * @param {boolean} [backwards]
 * @param {() => void} [then] Not called if the glide is stopped.
 */
export function glide(board, backwards = false, then = () => {}) {
  const start = performance.now();
  const duration = matchMedia("(prefers-reduced-motion)").matches ? 0 : GLIDE_MILLISECONDS;
  const drawFrame = () => {
    const passed = performance.now() - start;
    if (passed < duration) {
      board.style.setProperty("--made", String(backwards ? 1 - passed / duration : passed / duration));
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

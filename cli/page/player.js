// Steps through a game. Every position comes from the data beside it: no rule is written here.

/**
 * @typedef {[number, number]} Point
 * @typedef {{added: number[], span: number, length: number}} SnakeChange
 * @typedef {object} Move A move, as what it changed. Lists of spaces begin at the head.
 * @property {number} parent
 * @property {string} caption
 * @property {number} mover
 * @property {number[]} path
 * @property {SnakeChange[]} snakes
 * @property {[number, number][]} markers Spaces, each with a bit for each marker now on it.
 * @property {number[]} [better]
 * @typedef {{centres: Point[], pitch: number, last: number, nodes: Move[]}} Game
 * @typedef {{bodies: number[][], markers: Map<number, number>}} Position
 */

const SLIDE_MILLISECONDS = 280;
const RUN_MILLISECONDS = 700;
const BODY_WIDTH = 21;
const OUTLINE = 2;
const SAMPLES = 6;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @param {Element} original
 * @param {Point} at
 * @param {number} [degrees]
 */
function copyAt(original, [x, y], degrees = 0) {
  const group = shape("g", { transform: `translate(${x},${y}) rotate(${degrees})` });
  group.append(original.cloneNode(true));
  return group;
}

/** Draws positions into a board's SVG. */
class Board {
  /**
   * @param {Element} svg
   * @param {Game} game
   */
  constructor(svg, game) {
    this.game = game;
    this.pieces = svg.getElementsByClassName("pieces")[0];
    this.markers = [...svg.querySelectorAll("defs .marker")];
    this.heads = [...svg.querySelectorAll("defs .head")];
    this.spots = [...svg.querySelectorAll("defs .spot")];
  }

  /**
   * Half way from one space to the next, which may be across a wrapped edge.
   * @param {number} from
   * @param {number | undefined} to
   * @returns {Point}
   */
  edge(from, to) {
    const { centres, pitch } = this.game;
    const [x, y] = centres[from].map((own, axis) => {
      const gap = centres[to ?? from][axis] - own;
      return own + (Math.abs(gap) > 1.5 * pitch ? -Math.sign(gap) * pitch : gap) / 2;
    });
    return [x, y];
  }

  /**
   * The point that far along a track, on the curve through its space `index`.
   * @param {number[]} track
   * @param {number} along
   * @param {number} [index]
   * @returns {Point}
   */
  pointOn(track, along, index = Math.round(along)) {
    const centre = this.game.centres[track[index]];
    const front = this.edge(track[index], track[index - 1]);
    const back = this.edge(track[index], track[index + 1]);
    const t = along - index + 0.5;
    const [x, y] = centre.map((middle, axis) => {
      const from = index > 0 ? front[axis] : 2 * middle - back[axis];
      const to = index < track.length - 1 ? back[axis] : 2 * middle - front[axis];
      return (1 - t) ** 2 * from + 2 * t * (1 - t) * middle + t ** 2 * to;
    });
    return [x, y];
  }

  /**
   * The stretch of a track between two points along it, a piece for each space, the last first.
   * @param {number[]} track
   * @param {number} front
   * @param {number} back
   */
  *stretches(track, front, back) {
    for (let index = Math.round(back); index >= Math.round(front); index--) {
      const from = Math.max(index - 0.5, front);
      const to = Math.min(index + 0.5, back);
      const points = Array.from({ length: SAMPLES + 1 }, (_, i) =>
        this.pointOn(track, from + ((to - from) * i) / SAMPLES, index),
      );
      yield { index, points: points.join(" ") };
    }
  }

  /**
   * @param {number} player
   * @param {number[]} track
   * @param {number} front Where the head is along the track.
   * @param {number} back Where the tail is.
   */
  drawSnake(player, track, front, back) {
    const head = this.heads[player];
    const fill = head.getAttribute("data-fill") ?? "";
    const outline = head.getAttribute("data-outline") ?? "";
    /** @type {(points: string, stroke: string, width: number, cap: string) => SVGElement} */
    const line = (points, stroke, width, cap) =>
      shape("polyline", { points, stroke, fill: "none", "stroke-width": width, "stroke-linecap": cap });
    let cap = "round";
    for (const { index, points } of this.stretches(track, front, back)) {
      this.pieces.append(
        line(points, outline, BODY_WIDTH + OUTLINE, cap),
        line(points, fill, BODY_WIDTH - OUTLINE, "round"),
      );
      cap = "butt";
      const segment = front + index - Math.round(front);
      if (segment > front && segment <= back) {
        this.pieces.append(copyAt(this.spots[player], this.pointOn(track, segment, index)));
      }
    }
    const index = Math.round(front);
    const [x, y] = this.pointOn(track, front);
    const [behindX, behindY] = this.pointOn(track, front + 0.1, index);
    const degrees = (Math.atan2(y - behindY, x - behindX) * 180) / Math.PI;
    this.pieces.append(copyAt(head, [x, y], degrees));
  }

  /**
   * @param {number} space
   * @param {number} segments
   */
  drawStack(space, segments) {
    const [x, y] = this.game.centres[space];
    const label = shape("text", { x, y: y + 4, "font-size": 11, "font-weight": "bold", "text-anchor": "middle" });
    label.textContent = `×${segments}`;
    this.pieces.append(shape("circle", { cx: x, cy: y, r: 11, fill: "#fff", stroke: "#2b2620" }), label);
  }

  /**
   * @param {Move} move
   * @param {Position} before
   * @param {Position} after
   * @param {number} done How much of the move has been made, from 0 to 1.
   */
  draw(move, before, after, done) {
    this.pieces.replaceChildren();
    for (const [space, bits] of (done < 1 ? before : after).markers) {
      const present = this.markers.filter((_, marker) => (bits >> marker) & 1);
      this.pieces.append(...present.map((marker) => copyAt(marker, this.game.centres[space])));
    }
    for (const player of [1 - move.mover, move.mover]) {
      const body = after.bodies[player];
      const { span, length } = move.snakes[player];
      if (player === move.mover && done < 1 && move.path.length > 0) {
        const track = [...move.path, ...before.bodies[player].slice(1)];
        const last = track.length - 1;
        this.drawSnake(player, track, (move.path.length - 1) * (1 - done), last + (Math.min(span - 1, last) - last) * done);
      } else if (span > 0) {
        this.drawSnake(player, body, 0, span - 1);
        if (length > span) {
          this.drawStack(body[span - 1], length - span + 1);
        }
      }
    }
    if (move.better?.length && done === 1) {
      const [cx, cy] = this.game.centres[move.better[0]];
      for (const { points } of this.stretches(move.better, 0, move.better.length - 1)) {
        this.pieces.append(shape("polyline", { points, class: "better" }));
      }
      this.pieces.append(shape("circle", { cx, cy, r: 14, class: "better" }));
    }
  }
}

/** One game, with its controls. */
class Player {
  /** @param {Element} root */
  constructor(root) {
    this.root = root;
    /** @type {Game} */
    this.game = JSON.parse(root.getElementsByTagName("script")[0].text);
    this.board = new Board(root.getElementsByClassName("board")[0], this.game);
    this.list = root.getElementsByClassName("moves")[0];
    this.buttons = [...this.list.getElementsByTagName("button")];
    this.slider = root.getElementsByTagName("input")[0];
    this.mainLine = this.lineTo(this.game.last);
    /** The move that follows each in its own line. @type {number[]} */
    this.next = [];
    this.game.nodes.forEach(({ parent }, index) => {
      if (parent >= 0 && parent !== this.game.last) {
        this.next[parent] ??= index;
      }
    });
    this.current = this.game.last;
    this.frame = 0;
    this.timer = 0;
    this.listen();
    this.show(0);
  }

  listen() {
    this.root.querySelector(".controls")?.removeAttribute("hidden");
    this.slider.max = String(this.mainLine.length - 1);
    this.slider.addEventListener("input", () => this.jump(this.mainLine[this.slider.valueAsNumber]));
    this.buttons.forEach((button, index) => button.addEventListener("click", () => this.jump(index)));
    for (const button of this.root.querySelectorAll("[data-step]")) {
      button.addEventListener("click", () => this.step(button.getAttribute("data-step") ?? ""));
    }
    const graph = this.root.querySelector("svg.graph");
    graph?.addEventListener("click", (event) => {
      const { left, width } = graph.getBoundingClientRect();
      const share = event instanceof MouseEvent ? (event.clientX - left) / width : 0;
      this.jump(this.mainLine[Math.round(share * (this.mainLine.length - 1))]);
    });
  }

  /** @param {number} index */
  lineTo(index) {
    const line = [];
    for (let at = index; at >= 0; at = this.game.nodes[at].parent) {
      line.push(at);
    }
    return line.reverse();
  }

  /**
   * @param {number} index
   * @returns {Position}
   */
  positionAt(index) {
    /** @type {Position} */
    const position = { bodies: [[], []], markers: new Map() };
    for (const { snakes, markers } of this.lineTo(index).map((at) => this.game.nodes[at])) {
      position.bodies = snakes.map(({ added, span }, player) => [...added, ...position.bodies[player]].slice(0, span));
      markers.forEach(([space, bits]) => position.markers.set(space, bits));
    }
    return position;
  }

  /** @param {number} index */
  slideTo(index) {
    const { nodes } = this.game;
    const backwards = nodes[this.current].parent === index;
    const slides = (backwards || nodes[index].parent === this.current) && !matchMedia("(prefers-reduced-motion)").matches;
    const made = backwards ? this.current : index;
    const [before, after] = [this.positionAt(nodes[made].parent), this.positionAt(made)];
    const start = performance.now();
    const drawFrame = () => {
      const done = slides ? (performance.now() - start) / SLIDE_MILLISECONDS : 1;
      if (done < 1) {
        this.board.draw(nodes[made], before, after, backwards ? 1 - done : done);
        this.frame = requestAnimationFrame(drawFrame);
      } else {
        this.board.draw(nodes[index], before, backwards ? before : after, 1);
      }
    };
    cancelAnimationFrame(this.frame);
    drawFrame();
  }

  /** @param {number} index */
  show(index) {
    const move = this.game.nodes[index];
    const button = this.buttons[index];
    this.slideTo(index);
    this.buttons[this.current].removeAttribute("aria-current");
    button.setAttribute("aria-current", "step");
    this.current = index;
    this.list.scrollTop = button.offsetTop - this.list.clientHeight / 2;
    const caption = this.root.getElementsByClassName("caption")[0];
    caption.textContent = move.caption;
    for (let next = button.nextElementSibling; next?.matches(".remark"); next = next.nextElementSibling) {
      caption.append(next.cloneNode(true));
    }
    this.root.querySelectorAll(".players b").forEach((length, player) => {
      length.textContent = String(move.snakes[player].length);
    });
    const ply = this.lineTo(index).filter((at, depth) => this.mainLine[depth] === at).length - 1;
    const share = `${(100 * ply) / Math.max(this.mainLine.length - 1, 1)}%`;
    this.slider.value = String(ply);
    ["x1", "x2"].forEach((end) => this.root.querySelector(".graph line")?.setAttribute(end, share));
  }

  /** @param {boolean} running */
  setRunning(running) {
    clearInterval(this.timer);
    this.timer = running ? setInterval(() => this.runOn(), RUN_MILLISECONDS) : 0;
    this.root.querySelector("[data-step=run]")?.replaceChildren(running ? "Stop" : "Play");
  }

  runOn() {
    this.show(this.next[this.current] ?? 0);
    if (this.next[this.current] === undefined) {
      this.setRunning(false);
    }
  }

  /** @param {number | undefined} index */
  jump(index) {
    this.setRunning(false);
    if (index !== undefined && index >= 0) {
      this.show(index);
    }
  }

  /** @param {string} name */
  step(name) {
    if (name === "run") {
      this.setRunning(this.timer === 0);
      if (this.timer !== 0) {
        this.runOn();
      }
      return;
    }
    /** @type {Record<string, number | undefined>} */
    const targets = { start: 0, back: this.game.nodes[this.current].parent, next: this.next[this.current], end: this.game.last };
    this.jump(targets[name]);
  }
}

/** @type {Record<string, string | undefined>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "start", End: "end" };

const players = [...document.querySelectorAll(".player")].map((root) => new Player(root));

// Of several players on a page, the keys go to the one that has the focus.
document.addEventListener("keydown", (event) => {
  const name = KEYS[event.key];
  const player = players.length === 1 ? players[0] : players.find(({ root }) => root.contains(document.activeElement));
  if (name && player && !event.altKey && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    player.step(name);
  }
});

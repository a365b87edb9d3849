// Draws the board. Its squares are buttons, with one tab stop between them and arrow keys to move it.

import { byId, html, rebuild, svg } from "./dom.js";

/** @import { Line, Scene } from "./types.js" */

const frame = byId("frame", HTMLElement);
const grid = byId("board", HTMLElement);
const overlay = byId("lines", SVGElement);
const buttons = () => [...grid.querySelectorAll("button")];
let columns = 0;

/** @param {Line} line */
export function lineOf([row, col, toRow, toCol, kind, colour]) {
  const line = svg("line", { y1: row + 0.5, x1: col + 0.5, y2: toRow + 0.5, x2: toCol + 0.5, class: kind });
  if (colour && line instanceof SVGElement) line.style.setProperty("--hue", colour);
  return line;
}

/** @param {Scene} scene */
function layOut({ rows, cols, squares, firstColumn }) {
  const side = Math.max(rows, cols);
  columns = cols;
  frame.hidden = side === 0;
  frame.className = side > 20 ? "huge" : side > 10 ? "dense" : "";
  frame.style.setProperty("--rows", String(rows));
  frame.style.setProperty("--cols", String(cols));
  overlay.setAttribute("viewBox", `0 0 ${cols} ${rows}`);
  const ranks = squares.filter((_, i) => i % cols === 0).map(({ name }) => html("span", {}, [name.replace(/\D+/, "")]));
  const files = squares.slice(0, cols).map(({ name }, col) => {
    const number = firstColumn === undefined ? [] : [html("b", {}, [String(firstColumn + col)])];
    return html("span", {}, [name.replace(/\d+/, ""), ...number]);
  });
  byId("ranks", HTMLElement).replaceChildren(...ranks);
  byId("files", HTMLElement).replaceChildren(...files);
  return squares.map(({ name }, i) => html("button", { value: name, tabindex: i === 0 ? 0 : -1 }));
}

/** @param {Scene} scene */
export function drawBoard(scene) {
  rebuild(grid, [scene.rows, scene.cols, scene.firstColumn], () => layOut(scene));
  grid.classList.toggle("playable", Boolean(scene.playable));
  grid.classList.toggle("crossable", Boolean(scene.crossable));
  buttons().forEach((button, i) => {
    const { name, piece, text, marks, label, colour } = scene.squares[i];
    const shade = (scene.rows - Math.floor(i / scene.cols) + (i % scene.cols)) % 2 ? "dark" : "light"; // a1 is dark
    button.className = shade + marks;
    button.style.setProperty("--hue", colour);
    button.setAttribute("aria-label", name + label);
    rebuild(button, [piece, text], () => [
      piece ? svg("svg", { viewBox: "0 0 40 40" }, [svg("use", { href: `#${piece}` })]) : html("span", {}, [text]),
    ]);
  });
  overlay.replaceChildren(...scene.lines.map(lineOf));
}

grid.addEventListener("focusin", ({ target }) => {
  for (const button of buttons()) button.tabIndex = button === target ? 0 : -1;
});

grid.addEventListener("keydown", (event) => {
  const all = buttons();
  const here = all.findIndex((button) => button === event.target);
  const column = here % columns;
  /** @type {Record<string, number | undefined>} */
  const destinations = {
    ArrowLeft: column > 0 ? here - 1 : here,
    ArrowRight: column < columns - 1 ? here + 1 : here,
    ArrowUp: here - columns,
    ArrowDown: here + columns,
    Home: here - column,
    End: here - column + columns - 1,
  };
  const next = destinations[event.key];
  if (next === undefined) return;
  event.preventDefault();
  all[next]?.focus();
});

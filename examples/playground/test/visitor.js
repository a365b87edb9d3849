// What a visitor can do and see. In Chromium the screen is a touch screen, and a press is a tap.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { eventually } from "./webdriver.js";

export const KEYS = { Enter: "\uE007", End: "\uE010", Home: "\uE011", Left: "\uE012", Right: "\uE014", Down: "\uE015", Backspace: "\uE003" };
export const WIDE = [1120, 720];
export const PHONE = [360, 640];
export const SIDEWAYS = [740, 360];

export function visitorOf({ name, send }, site) {
  const hasTouch = name === "chromium";
  const run = (script, ...args) => send("ExecuteScript", { script: `return (${script})(...arguments)`, args });
  const devtools = (cmd, params) => send("DevTools", { cmd, params });
  const find = async (selector) => {
    const using = selector.startsWith("//") ? "xpath" : "css selector";
    return eventually(() => send("FindElement", { using, value: selector }));
  };
  const on = async (selector, command, more) => send(command, { id: Object.values(await find(selector))[0], ...more });
  const isDisabled = async (selector) => run((element) => element.disabled === true, await find(selector));
  const named = (label) => `//*[self::button or self::a][normalize-space()="${label}" or @aria-label="${label}"]`;
  let visits = 0;

  const square = (at) => `#board [value="${at}"]`;
  const centreOf = async (selector) =>
    run((element) => {
      element.scrollIntoView({ block: "nearest", inline: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    }, await find(selector));

  /** Presses at the first point and lets go at the last, with a finger if there is one and it is the main button. */
  async function stroke([first, ...rest], button = 0) {
    if (hasTouch && button === 0) {
      await devtools("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first] });
      for (const point of rest) await devtools("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
      return devtools("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    const move = (point) => ({ type: "pointerMove", duration: 0, ...point });
    const actions = [move(first), { type: "pointerDown", button }, ...rest.map(move), { type: "pointerUp", button }];
    return send("PerformActions", { actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }] });
  }

  async function tap(selector) {
    await eventually(async () => assert.ok(!(await isDisabled(selector)), `${selector} is disabled`));
    return hasTouch ? stroke([await centreOf(selector)]) : on(selector, "ElementClick");
  }

  const text = (selector) => run((css) => document.querySelector(css).textContent, selector);
  const matches = (read, words) =>
    eventually(async () => {
      const found = await read();
      assert.ok(typeof words === "string" ? found.includes(words) : words.test(found), `expected ${words} in: ${found}`);
    });

  return {
    run,
    tap,
    text,
    hasTouch,
    /** Loads the page afresh, with no memory of other visits. */
    async open(hash) {
      await send("Navigate", { url: `${site.address}style.css?${++visits}` });
      await run(() => sessionStorage.clear());
      await send("Navigate", { url: site.address + hash });
    },
    /** Only Chromium's window can be as narrow as a phone, or be told to be dark. */
    async screen([width, height], scheme = "light") {
      if (!hasTouch) {
        await send("SetWindowRect", { width: Math.max(width, 500), height: height + 100 });
        return eventually(async () => assert.equal(await run(() => matchMedia("(width < 46rem)").matches), width < 736));
      }
      await devtools("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: width < 900 });
      await devtools("Emulation.setTouchEmulationEnabled", { enabled: true });
      await devtools("Emulation.setEmulatedMedia", { features: [{ name: "prefers-color-scheme", value: scheme }] });
    },
    go: (hash) =>
      run((to) => new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        location.hash = to;
      }), hash),
    /** Stalls the engine after so many more answers. With no number, it runs on. */
    allow: (count) => run((n) => window.allow(n ?? Infinity), count ?? null),
    back: () => run(() => history.back()),
    reload: () => send("Refresh"),
    press: (label) => tap(named(label)),
    click: (at) => tap(square(at)),
    rightClick: async (at) => stroke([await centreOf(square(at))], 2),
    drag: async (from, to) => stroke([await centreOf(square(from)), await centreOf(square(to))]),
    focus: (at) => run((css) => document.querySelector(css).focus(), square(at)),
    choose: (key, value) => on(`[name="${key}"] option[value="${value}"]`, "ElementClick"),
    type: (selector, keys) => on(selector, "ElementSendKeys", { text: keys }),
    keys: (...keys) => {
      const actions = keys.flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
      return send("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    /** For what WebDriver cannot do alike everywhere: pasting, and dragging a slider to an exact value. */
    fill: (selector, value) =>
      run((css, to) => {
        document.querySelector(css).value = to;
        document.querySelector(css).dispatchEvent(new Event("input", { bubbles: true }));
      }, selector, value),
    reads: (words, selector = "#message") => matches(() => text(selector), words),
    isAt: (words) => matches(() => run(() => location.hash), words),
    isDisabled: (label) => eventually(async () => assert.ok(await isDisabled(named(label)), `${label} is enabled`)),
    label: (at) => run((css) => document.querySelector(css).getAttribute("aria-label"), square(at)),
    /** The text of the picture that Export SVG saves. */
    async picture() {
      await run(() => delete window.saved);
      await run(() => document.querySelector("#download").addEventListener("click", (event) => {
        event.preventDefault();
        fetch(event.target.href).then(async (file) => (window.saved = await file.text()));
      }));
      await tap(named("Export SVG"));
      return eventually(async () => (await run(() => window.saved)) ?? assert.fail("nothing was saved"));
    },
    count: (selector) => run((css) => document.querySelectorAll(css).length, selector),
    async shoot(file) {
      const folder = process.env.SCREENSHOTS;
      if (!folder) return;
      await run(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(painted, 100)))));
      await writeFile(`${folder}/${name}-${file}.png`, await send("TakeScreenshot", { full: false }), "base64");
    },
  };
}

// The page, as a visitor meets it, in each of the browsers that BROWSERS names.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { launch } from "./browser.js";
import { serve } from "./site.js";
import { KEYS, PHONE, SIDEWAYS, visitorOf, WIDE } from "./visitor.js";
import { eventually, pause } from "./webdriver.js";

const site = await serve(process.env.SITE);
after(site.close);

const visits = [];
const visit = (name, hash, action) => visits.push({ name, hash, action });
const LONG = "#view=watch&puzzle=knight&method=backtracking&size=10";

/** As WCAG defines it, for contrast. */
function luminance(channels) {
  const [red, green, blue] = channels.map((each) => ((each / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

visit("the first sight is the 4 x 4 lesson, a sentence a step, both ways", "", async ({ press, reads, fill, keys, isDisabled, isAt }) => {
  await reads("Backtracking puts a queen");
  await isDisabled("Back a step");
  for (const sentence of ["Place a queen on a4.", "Try a3: no, the queen on a4 attacks it.", "Try b3: no"]) {
    await press("Step");
    await reads(sentence);
  }
  await press("Back a step");
  await reads("Try a3: no");
  await keys(KEYS.Right, KEYS.Right, KEYS.Left);
  await reads("Step 3 of 31.", "#position");
  await keys(KEYS.End);
  await reads("Solved: b4, d3, a2, c1.");
  await reads("Tried26Rejected18Placed8Taken back4", "#facts");
  await isDisabled("Step");
  await fill("#slider", "1");
  await reads("Place a queen on a4.");
  await fill("#speed", "4");
  await press("Play");
  await reads("Solved");
  await isAt(/step=31$/);
  await press("Restart");
  await reads("Backtracking puts a queen");
});

visit("a long search warns first, can be paused, and goes back", LONG, async ({ press, reads, text, isAt, count, allow }) => {
  await reads("A long search", "#warning");
  await allow(3);
  await press("To the end");
  await reads(/^Step \d\d,\d{3},\d{3} /, "#position");
  await press("Pause");
  await allow();
  await reads(/^(The knight goes|Stuck)/);
  const step = Number((await text("#position")).split(" ")[1].replaceAll(",", ""));
  await press("Back a step");
  await isAt(new RegExp(`step=${step - 1}$`));
  assert.equal(await count("#curves polygon"), 1);
});

visit("a far step survives a reload on the way there", "", async ({ open, reads, reload, isAt, allow }) => {
  site.allowed = 2;
  await open("#view=watch&puzzle=knight&method=backtracking&size=8&step=35000000");
  await reads(/Going to step 35,000,000: \d+% of the way/);
  await pause(1000);
  await reload();
  await reads("Going to step 35,000,000");
  await allow();
  await reads("Step 35,000,000 of", "#position");
  await isAt("step=35000000");
});

visit("a generation shows its best board, and Euler's method its repair", "#view=watch&method=genetic&size=12&step=3", async (visitor) => {
  const { reads, count, go, keys, text, isAt } = visitor;
  await reads("Generation 3.");
  await reads("Generations3", "#facts");
  assert.equal(await count("#board svg"), 12);
  await reads(`has ${await count("#lines .attack")} attacking`);
  await go("#view=watch&puzzle=knight&method=euler&step=1");
  await reads("The knight goes to");
  assert.equal(await count("#board svg"), 1);
  await keys(KEYS.End);
  await reads("Solved");
  assert.match(await text("#facts"), /Repairs[1-9]/);
  await keys(KEYS.Home);
  await isAt(/step=0$/);
});

visit("a seed typed during a search is kept by Pause, and by Play", "#view=watch&method=genetic&size=16", async (visitor) => {
  const { press, reads, type, isAt, text, fill } = visitor;
  await fill("#speed", "0");
  await press("Play");
  await reads("Generation");
  await type('[name="seed"]', `${KEYS.End}${KEYS.Backspace}77`);
  await press("Pause");
  await reads("Play", "#buttons");
  await isAt("seed=77&");
  const position = await text("#position");
  await pause(1200);
  assert.equal(await text("#position"), position);
  await type('[name="seed"]', `${KEYS.End}8`);
  await press("Play");
  await isAt(/seed=778&step=[1-9]/);
});

visit("two changes during a long search both count, on a slow network", LONG, async ({ press, reads, run, isAt, back, allow }) => {
  await allow(1);
  await press("To the end");
  await reads("Running to the end");
  site.engineDelay = 2000;
  await run(() => {
    for (const [key, value] of [["size", "6"], ["method", "euler"]]) {
      document.querySelector(`[name="${key}"]`).value = value;
      document.querySelector(`[name="${key}"]`).dispatchEvent(new Event("change", { bubbles: true }));
    }
  });
  await allow();
  await isAt("method=euler&size=6&seed=1&step=0");
  await back();
  await reads("Try every move in order");
  await isAt("method=backtracking&size=6");
});

visit("a mistyped address gets a message, as text, and stays", "#view=watch&puzzle=knight&method=eular", async (visitor) => {
  const { reads, isAt, go, count, press, back } = visitor;
  await reads("“eular” is not a known method", "#notice");
  await pause(600);
  await isAt(/method=eular$/);
  await press("Step");
  await isAt("method=warnsdorff");
  await back();
  await reads("“eular”", "#notice");
  await go("#view=queens&moves=<img src=x>");
  await reads("“<img src=x>” is not a square", "#notice");
  assert.equal(await count("img"), 0);
});

visit("a missing engine gets a plain message, and Retry", "#view=browse", async ({ open, reads, press, text, shoot }) => {
  site.hasEngine = false;
  await open("#view=queens&moves=a8");
  await reads("The solver could not be loaded.", "#notice");
  assert.doesNotMatch(await text("body"), /NaN|Error/);
  await shoot("missing");
  site.hasEngine = true;
  await press("Retry");
  await reads("Queensa8", "#facts");
});

visit("a download that stalls gets Retry too", "#view=browse", async ({ open, reads, press }) => {
  site.isCutOff = true;
  await open("#view=queens&moves=a8");
  await reads("The solver is slow to load.", "#notice");
  site.isCutOff = false;
  await press("Retry");
  await reads("Queensa8", "#facts");
  await reads(/^$/, "#notice");
});

visit("a slow search does not leave the last one's result on the screen", "#view=watch&step=31", async ({ reads, allow, choose, count }) => {
  await reads("Solved");
  await allow(0);
  await choose("method", "genetic");
  await reads(/^Working…$/);
  assert.equal(await count("main[aria-busy] #message.plain"), 1);
  await allow();
  await reads("Breed a population");
  assert.equal(await count("[aria-busy]"), 0);
});

visit("queens: a refusal, a dead end, the way back and the win", "#view=queens&size=4", async (visitor) => {
  const { click, press, reads, label, reload, isDisabled, isAt } = visitor;
  await isDisabled("Undo");
  await click("a4");
  await click("b3");
  await reads("Not b3: a queen attacks that square along a diagonal, from a4.");
  assert.deepEqual([await label("a4"), await label("a3"), await label("c3")], ["a4, queen", "a3, attacked", "c3, safe"]);
  await click("c3");
  await reads("Dead end: an empty row has no safe square (row 2). Take back 2 moves.");
  await press("Take back 2");
  await click("b4");
  await press("Hint");
  await reads("Try d3.");
  for (const square of ["d3", "a2", "a2", "c1", "a2"]) await click(square);
  await reads("Solved!");
  await isAt(/c1.a2$/);
  await reload();
  await reads("b4, d3, c1, a2", "#facts");
  await press("Export C++");
  await reads("require_valid<std::array{1, 3, 0, 2}>", "dialog[open]");
  await press("Close");
  await press("Undo");
  await reads(/b4, d3, c1Safe/, "#facts");
});

visit("the knight's dead ends name and mark their square", "#view=knight&closed=1", async ({ click, press, reads, label }) => {
  for (const [moves, stranded] of [["a5 c4 d2 b3", "f1"], ["a2 b4 d5", "a6"]]) {
    for (const square of moves.split(" ")) await click(square);
    await reads(`a square has a way in, but no way out (${stranded}). Take back 1 move.`);
    assert.equal(await label(stranded), `${stranded}, stranded`);
    await press("Take back 1");
    await reads("Can be completedyes", "#facts");
    await press("Reset");
    await reads("0 of 36", "#facts");
  }
});

visit("the keyboard is enough", "#view=queens&moves=a8.c7", async ({ focus, keys, reads }) => {
  await reads("Take back 1 move.");
  await focus("a8");
  await keys(KEYS.Down, KEYS.Down, KEYS.End, KEYS.Left, KEYS.Enter);
  await reads("a8, c7, g6", "#facts");
  await keys("u", "u", "h");
  await reads("Try ");
});

visit("a hole, Reset and another tab all leave a way back to the game", "#view=knight&rows=7&cols=7&moves=a7.c6.d4", async (visitor) => {
  const { tap, click, press, reads, back, isAt, reload, choose } = visitor;
  const isBack = () => reads("3 of 49", "#facts");
  await isBack();
  await tap("#digging");
  const sides = ["rows", "cols"];
  for (const [lose, lost] of [[() => click("c6"), "1 of 48"], [() => press("Reset"), "0 of 49"], [() => choose(sides.pop(), "5"), "0 of 35"]]) {
    for (const restore of [() => press("Undo"), back]) {
      await lose();
      await reads(lost, "#facts");
      await restore();
      await isBack();
    }
  }
  await press("Browse");
  await isAt("view=browse");
  await reload();
  await press("Knight");
  await isBack();
});

visit("Back through the history loses no later move, nor does a reload after Reset", "#view=browse", async ({ press, click, back, reads, isAt, reload }) => {
  const moves = (list) => isAt(new RegExp(`view=knight.*moves=${list}$`));
  await press("Knight");
  await reads("0 of 36", "#facts");
  await click("a6");
  await moves("a6");
  await press("Queens");
  await reads("Place 8 queens");
  await press("Knight");
  await reads("1 of 36", "#facts");
  for (const square of ["c5", "e6"]) await click(square);
  await moves("a6.c5.e6");
  for (const sight of ["Queensnone", "1 of 36", "Queensa8"]) await back().then(() => reads(sight, "#facts"));
  await press("Knight");
  await moves("a6.c5.e6");

  await press("Reset");
  await isAt(/cols=6$/);
  await reload();
  await press("Undo");
  await moves("a6.c5.e6");
});

visit("a link that opens over a game leaves that game to Undo, and itself to Back", "#view=queens&moves=a8.e7", async ({ go, press, back, reads, isAt }) => {
  await reads("a8, e7", "#facts");
  await go("#view=queens&size=6&moves=b6");
  await reads("Queensb6", "#facts");
  await press("Undo");
  await isAt(/size=8&moves=a8.e7$/);
  await back();
  await reads("Queensb6", "#facts");
});

visit("the knight: a refusal, a hint, a finish and a picture", "#view=knight&rows=7&cols=7&holes=d4", async ({ click, press, reads, label, picture }) => {
  await click("a7");
  await click("a6");
  await reads("not a knight's move");
  assert.equal(await label("c6"), "c6, legal, onward moves: 4");
  await press("Hint");
  await reads("Try ");
  await press("Finish it for me");
  await reads("Solved!");
  assert.match(await picture(), /<svg.*>48</s);
});

visit("a tour has its picture's colours, finished or not", "#view=knight&rows=6&cols=6&moves=a1.b3.a5.c6.e5.f3.e1.c2", async (visitor) => {
  const { run, picture, screen, press, reads, shoot } = visitor;
  const asCode = (css) => `#${Buffer.from(css.match(/[\d.]+/g).map((part) => Math.round(255 * part))).toString("hex")}`;
  const shown = async (selector, property) => {
    const styles = await run((css, name) => [...document.querySelectorAll(css)].map((each) => getComputedStyle(each)[name]), selector, property);
    return styles.map(asCode).sort();
  };
  async function compare(shades) {
    const discs = [...(await picture()).matchAll(/<circle [^>]*fill='(#\w+)'/g)].map(([, code]) => code).sort();
    assert.equal(new Set(discs).size, shades);
    assert.deepEqual(new Set(await shown("#board .visited span", "backgroundColor")), new Set(discs));
    assert.deepEqual(new Set(await shown("#lines .link", "stroke")), new Set(discs));
  }
  await screen(WIDE, "light");
  await compare(3);
  await press("Finish it for me");
  await reads("Solved!");
  await compare(12);
  await shoot("shading");
});

visit("a press falls on the square, not on a number that a redraw may replace", "#view=knight&rows=8&cols=8&moves=a8", async ({ run, reads }) => {
  await reads("Visit every square");
  const pressed = await run(() => {
    const { x, y, width, height } = document.querySelector('#board [value="c7"]').getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2).value;
  });
  assert.equal(pressed, "c7");
});

visit("very quick moves all count, and the address catches up", "#view=queens", async ({ run, reads, isAt }) => {
  await reads("Place 8 queens");
  await run(() => {
    const replace = history.replaceState.bind(history);
    window.changes = 0;
    history.replaceState = (...args) => {
      if (++window.changes === 5) throw new DOMException("too many changes", "SecurityError");
      replace(...args);
    };
    for (const name of [...Array(300).fill("a8"), "d5"]) document.querySelector(`#board [value="${name}"]`).click();
  });
  await reads("Queensd5", "#facts");
  await isAt(/moves=(a8\.){300}d5$/);
  assert.ok((await run(() => window.changes)) < 300, "every move changed the address");
});

visit("hints solve a numbered tour, and there is another", "#view=numbered&size=5&seed=3", async ({ keys, click, press, reads, text, isAt }) => {
  for (let move = 0; move < 3; ++move) {
    await press("Hint");
    await reads("Try ");
    await click((await text("#message")).slice(4, 6));
    await reads(/^Find/);
  }
  await press("Finish it for me");
  await reads("Solved! That is the only answer.");
  await press("New puzzle");
  await isAt(/seed=4$/);
  await keys("u");
  await reads("Solved!");
});

visit("regions: crosses by tap, drag, right click and key, which last", "#view=regions&size=8&seed=5", async (visitor) => {
  const { click, drag, rightClick, focus, keys, press, reload, open, run, isAt, label, reads } = visitor;
  const holds = (rest) => isAt(new RegExp(`seed=5${rest}$`));
  for (const state of ["&crosses=a8", "&moves=a8", "&moves=a8.a8"]) await click("a8").then(() => holds(state));
  await press("Reset");
  await holds("");
  await drag("a1", "d1");
  await holds("&crosses=a1.b1.c1.d1");
  await drag("b1", "c1");
  await holds("&crosses=a1.d1");
  await press("Undo");
  await holds("&crosses=a1.b1.c1.d1");
  await rightClick("b1");
  await holds("&crosses=a1.c1.d1");
  await rightClick("h2");
  await holds("&crosses=h2.a1.c1.d1");
  await focus("e5");
  await keys("x", KEYS.Right, KEYS.Enter);
  await holds("&moves=f5&crosses=e5.h2.a1.c1.d1");
  await reload();
  await press("Undo");
  await holds("&crosses=e5.h2.a1.c1.d1");
  await open(await run(() => location.hash));
  await reads("Put one queen");
  assert.match(await label("h2"), /^h2, [a-z]+, crossed out/);
});

visit("regions: hints that are applied solve a level, and the next has its grade", "#view=browse", async (visitor) => {
  const { press, choose, keys, reads, text, count, isAt } = visitor;
  await press("Regions");
  await isAt("difficulty=easy");
  await choose("size", "6");
  await isAt("size=6");
  await choose("difficulty", "medium");
  await isAt("size=6&difficulty=medium");
  await press("Hint");
  await reads("Apply hint", "#buttons");
  assert.ok((await count("#board .hint")) > 0 && (await count("#board .aside")) > 0);
  for (;;) {
    await keys("h");
    await reads(/^(Put|Solved)/);
    if ((await text("#message")).startsWith("Solved")) break;
    await keys("h");
    await reads("Apply hint", "#buttons");
  }
  await press("New puzzle");
  await isAt(/difficulty=medium&seed=2$/);
});

visit("regions: after a level of any grade comes an easy one", "#view=regions&size=8&seed=5", async ({ choose, isAt, reads }) => {
  await reads(/Grade(easy|medium|hard)/, "#facts");
  await choose("size", "7");
  await isAt(/size=7&difficulty=easy&seed=5$/);
});

visit("regions: the picture has the page's colours, and the focus shows on each", "#view=regions&size=12", async (visitor) => {
  const { run, picture, screen, focus, keys, shoot } = visitor;
  await screen(WIDE, "dark");
  await focus("a12");
  await keys(KEYS.Right);
  const channels = (css) => css.match(/\d+/g).map(Number);
  const ring = channels(await run(() => getComputedStyle(document.activeElement).outlineColor));
  const styles = await run(() => [...document.querySelectorAll("#board button")].map((each) => getComputedStyle(each).backgroundColor));
  await shoot("focus");
  const drawn = await picture();
  assert.equal(new Set(styles).size, 12);
  for (const colour of [...new Set(styles)].map(channels)) {
    assert.ok(drawn.includes(`#${Buffer.from(colour).toString("hex")}`), `${colour} is not in the picture`);
    assert.ok((luminance(colour) + 0.05) / (luminance(ring) + 0.05) > 4.5, `the ring is faint on ${colour}`);
  }
});

visit("other pieces and wrapped boards", "#view=queens", async ({ choose, press, reads, isAt }) => {
  await choose("wrap", "both");
  await reads("This board has no solution: by Polya's theorem");
  await press("Knight");
  await reads("0 of 36", "#facts");
  await choose("piece", "zebra");
  await choose("wrap", "both");
  await isAt("piece=zebra&wrap=both");
  await press("Finish it for me");
  await reads("Solved!");
});

visit("Check mine marks faults, and pasted text stays text", "#view=check", async ({ fill, type, reads, press, label, count, reload, choose }) => {
  await reads("Paste what");
  await type("#pasted", ["2 4 1 3", "1 3 4 2", "3 1 4 2"].join(KEYS.Enter));
  await reads("Board 2 of 3, at line 2, is invalid: two queens attack each other along a diagonal: c3 and d2.");
  assert.equal(await label("c3"), "c3, queen, attacked");
  await press("Next");
  await reads("Board 3 of 3, at line 3, is valid.");
  await reload();
  await reads("Board 3 of 3");
  await choose("puzzle", "knight");
  await fill("#pasted", "1 4 7 10\n12 9 2 5\n3 6 8 11");
  await reads("a step is not a knight's move");
  assert.ok((await count("#lines .wrong")) > 1);
  await fill("#pasted", '<img src=x onerror="faults.push(1)"> <b>');
  await reads("Reading stopped at line 1");
  assert.equal(await count("img"), 0);
});

visit("Check mine sees a faulty tour for what it is, and can be overruled", "#view=check", async ({ fill, reads, choose, tap, isAt }) => {
  await fill("#pasted", "0 13 19 8 2\n23 18 1 14 9\n12 7 24 3 20\n17 22 5 10 15\n6 11 16 21 4");
  await reads("a step is not a knight's move");
  await reads(/^0131982/, "#board");
  await reads("from the text: knight's tour", '[name="puzzle"] :checked');
  await choose("puzzle", "queens");
  await reads("looks like the other puzzle", "#warning");
  await choose("puzzle", "text");
  await reads("a step is not a knight's move");
  await tap('[name="closed"]');
  await isAt("puzzle=knight&closed=1");
});

visit("browsing", "#view=browse", async ({ press, reads, count, isDisabled, keys }) => {
  await isDisabled("Previous");
  assert.deepEqual([await count("#gallery li"), await count("#gallery button")], [12, 92]);
  await press("Next");
  await reads("Solution 2 of 92");
  await press("Solution 92");
  await reads("h8, d7, a6, c5, f4, b3, g2, e1", "#facts");
  await isDisabled("Next");
  await keys(KEYS.Left);
  await reads("Solution 91 of 92");
});

const SIGHTS = {
  lesson: "#view=watch&size=8&step=300",
  long: `${LONG}&step=1000000`,
  genetic: "#view=watch&method=genetic&size=12&step=9",
  euler: "#view=watch&puzzle=knight&method=euler&step=60",
  loops: "#view=watch&puzzle=knight&method=loop_merging&step=64",
  large: "#view=watch&puzzle=knight&size=16&step=999",
  queens: "#view=queens&moves=a8.c7.e6.b5.d4",
  regions: "#view=regions&size=9&moves=a9.e5&crosses=c7.d7.g2",
  hint: "#view=regions&size=9&difficulty=medium",
  knight: "#view=knight&closed=1&moves=a5.c4.d2.b3",
  wrapped: "#view=knight&rows=7&cols=9&piece=zebra&wrap=both&holes=e4&moves=a7.c4.f2.i7",
  numbered: "#view=numbered&size=6",
  browse: "#view=browse&solution=92",
  check: "#view=check",
  tour: "#view=check",
};

visit("on a phone, the board, the message and the buttons are in view together", "", async (visitor) => {
  const { screen, go, run, shoot, fill, reads, isAt, press, hasTouch } = visitor;
  const overflow = () =>
    run(() => {
      const boxes = ["#board", "#message", "#buttons"].map((css) => document.querySelector(css).getBoundingClientRect());
      const isOut = boxes.some(({ top, bottom }) => top < 0 || bottom > innerHeight);
      const { width, height } = document.querySelector("#board button").getBoundingClientRect();
      const { bottom } = document.querySelector("#board button:last-child").getBoundingClientRect();
      const isSkewed = Math.abs(width - height) > 1 || Math.abs(bottom - document.querySelector("#lines").getBoundingClientRect().bottom) > 1;
      return isOut || isSkewed || document.documentElement.scrollWidth > document.documentElement.clientWidth;
    });
  const schemes = hasTouch && process.env.SCREENSHOTS ? ["light", "dark"] : ["light"];
  for (const [name, hash] of Object.entries(SIGHTS)) {
    await go(`${hash}&action=show`);
    await isAt(/^(?!.*action)/);
    await run(() => scrollTo(0, 0)); // as on arrival: the last sight may have been scrolled
    if (name === "hint") await press("Hint").then(() => reads("Apply hint", "#buttons"));
    if (name === "check") await fill("#pasted", "1 5 8 6 3 7 2 4\n1 6 8 3 7 4 5 2\n1 7 4 6 8 2 5 3").then(() => reads("Board 2"));
    if (name === "tour") await fill("#pasted", "0 13 8 19 2\n23 18 1 14 9\n12 6 24 3 20\n17 22 5 10 15\n6 11 16 21 4").then(() => reads("twice"));
    for (const scheme of schemes) {
      for (const [shape, size] of Object.entries({ wide: WIDE, ...(hasTouch && { sideways: SIDEWAYS }), phone: PHONE })) {
        await screen(size, scheme);
        await eventually(async () => assert.ok(!(await overflow()), `${name}, ${shape}`));
        await shoot(`${name}-${shape}-${scheme}`);
      }
    }
    if (name === "large") assert.ok((await run(() => parseFloat(getComputedStyle(document.querySelector("#board span")).fontSize))) > 10.5);
    if (name === "loops") await reads("Loose links cannot be exported", "#exports");
    if (name !== "browse") continue;
    await press("Solution 40");
    await reads("Solution 40");
    assert.ok(!(await overflow()));
  }
});

for (const name of (process.env.BROWSERS ?? "chromium").split(" ")) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser?.close());
    for (const { name: title, hash, action } of visits) {
      test(title, async () => {
        Object.assign(site, { engineDelay: 0, hasEngine: true, isCutOff: false, allowed: Infinity });
        const visitor = visitorOf(browser, site);
        await visitor.screen(WIDE);
        await visitor.open(hash);
        await visitor.reads(/./);
        await action(visitor);
        const asked = await visitor.run(() => performance.getEntriesByType("resource").map((entry) => entry.name));
        assert.deepEqual(asked.filter((url) => !url.includes(site.address)), []);
        assert.deepEqual(await visitor.run(() => window.faults), []);
      });
    }
  });
}

// What people type, what they are told about it, and where the controls are meanwhile.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { englishReasons } from "../../src/web/english-reasons.js";
import { koreanReasons } from "../../src/web/korean-reasons.js";
import { isInView, PHONE, press, sees, session, stopAfterTests, type, visit } from "./browser.js";

const REFUSED = { allow: /status of 422/ };
const jugs = (target, more) => ({ capacities: [4, 6], target, ...more });
const three = (target) => ({ capacities: [8, 9, 10], target });

// One request for each sentence that has values.
const PROBLEMS = [
  ["jugs2", { capacities: [4, 6], target_total: 11 }],
  ["jugs2", jugs([5, 0])],
  ["jugs2", jugs(7)],
  ["jugs2", jugs(3)],
  [
    "jugs2",
    jugs(2, {
      forbidden: [
        [4, 0],
        [0, 6],
      ],
    }),
  ],
  ["jugs2", { capacities: [5, 10], start: [1, 1], target: 3 }],
  ["jugs", three([1, 1, 1])],
  ["stones", { groups: [1, 1, 2] }],
  ["stones", { groups: [1, 1, 7] }],
  ["hanoi", { n: 1, links: [[1, 2]] }],
  ["hanoi", { n: "x" }],
  ["hanoi", { n: 1, links: "x" }],
  ["hanoi", { n: 1, pegs: 2 }],
  ["stones", { groups: [1] }],
  ["jugs", { capacities: [1] }],
  ["hanoi", { n: 100, links: "line" }],
  ["jugs2", jugs([1, 2, 3])],
  ["jugs2", jugs(2, { start: [9, 0] })],
  ["hanoi", { pegs: 4, start: [[1], [], []] }],
  ["hanoi", { n: 1, start: [[2], [], []] }],
  ["hanoi", { n: 2, start: [[1], [1], []] }],
  ["hanoi", { start: [[1, 2], [], []] }],
  ["hanoi", { n: 2, start: [[1], [], []] }],
  ...[
    "0 2",
    "2 3",
    "move disk 9 to C",
    "[[0,1,3]]",
    "[[2,1,3]]",
    "1 2\n1 2",
    "4\n1 2\n1 3\n2 3",
  ].map((moves) => ["hanoi/verify", { n: 2, moves }]),
  ["hanoi/verify", { n: 2, links: "line", moves: "1 3" }],
  ["stones/verify", { groups: [1, 2, 3], moves: "A->B" }],
  ["jugs2/verify", jugs(2, { moves: "fill A\npour 3 liters from A into B" })],
  ["jugs2/verify", jugs(2, { moves: "(0,0) -> (1,1)" })],
];

describe("setting up", () => {
  stopAfterTests();

  test("the sentences are keyed by the values that the server really gives", async () => {
    const { server } = await session();
    const given = new Set();
    for (const [path, body] of PROBLEMS) {
      const reply = await (
        await fetch(`${server.url}/${path}`, { method: "POST", body: JSON.stringify(body) })
      ).json();
      const { code, values = {} } = reply.reason ?? reply.error ?? reply;
      given.add(`why.${code}:${Object.keys(values)}`);
    }
    assert.deepEqual(
      Object.keys(englishReasons).filter((key) => key.includes(":") && !given.has(key)),
      [],
    );
    for (const [key, text] of [englishReasons, koreanReasons].flatMap(Object.entries))
      for (const [, name] of text.matchAll(/\{(\w+)/g))
        assert.ok(key === "why" || key.split(/[:,]/).includes(name), key);
    for (const text of Object.values(koreanReasons)) assert.match(text, /[가-힣]/);
  });

  test("errors, reasons and verdicts follow the language", async (t) => {
    const page = await visit(
      t,
      "#v=1&puzzle=jugs2&capacities=4,6&target=3&mode=play&lang=ko",
      REFUSED,
    );
    await sees(page, "#summary", "늘 2의 배수인데 목표는 3");
    await page.click("#paste summary");
    await page.fill("#pasted", "불가능");
    await page.click("#check");
    await sees(page, "#checked", "맞습니다");
    await press(page, "English");
    await sees(page, "#checked", "Right: there is no solution");
    await type(page, "start", "9 0");
    await sees(page, "#field-start-error", "This puts 9");
    await press(page, "한국어");
    assert.equal(
      await page.textContent("#field-start-error"),
      "물통 A의 용량은 4인데 9만큼 담았습니다.",
    );
  });

  for (const [tab, field, text, part, words] of [
    ["Many jugs", "capacities", "8 9 10", "#summary", "5 amounts"],
    ["Two jugs", "capacities", "3 7 3 2", "#summary", "9 moves"],
    ["Two jugs", "capacities", "3,000, 5,000 4,000", "#goal", "Measure 4,000"],
    ["Two jugs", "capacities", "100,200", "#summary", "multiple of 100"],
    ["Two jugs", "target", "1,000", "#goal", "Measure 1,000"],
    ["Two jugs", "target", "1,500", "#field-target-error", "Write 1500"],
    ["Two jugs", "target_total", "7", "#goal", "Hold 7 in all"],
    ["Hanoi", "start", "3 | 2 1 |", "#goal", "Move 3 disks"],
    ["Hanoi", "links", "line", "#summary", "242 moves"],
    ["Hanoi", "links", "1-2, 2-3", "#summary", "242 moves"],
    ["Hanoi", "links", "A <-> b ↔ C", "#summary", "242 moves"],
    ["Hanoi", "links", "1>2>3>1", "#link", "links=1%3E2,+2%3E3,+3%3E1"],
    ["Hanoi", "links", "1 <- 2; 3 → 2 -> 3", "#link", "links=2%3E1%3B+3%3E2,+2%3E3"],
    ["Hanoi", "links", "1-2-3, 2>1", "#summary", "242 moves"],
  ])
    test(`${tab} takes ${text} as ${field}`, async (t) => {
      const page = await visit(t);
      await press(page, tab);
      await type(page, field, text);
      await sees(page, part, words);
    });

  test("in a link, a comma still parts numbers", async (t) => {
    await sees(
      await visit(t, "#v=1&puzzle=jugs2&capacities=3,5&target=1,000"),
      "#goal",
      /A\s=\s1, B\s=\s0/,
    );
  });

  test("in a link, a dash is still one way, and the form shows that", async (t) => {
    const page = await visit(t, "#v=1&puzzle=hanoi&disks=2&links=1-2,2-3");
    await sees(page, "#summary", "no solution");
    assert.equal(await page.inputValue("#field-links"), "1>2, 2>3");
  });

  test("the help's examples stay on one line, and those for links have a solution", async (t) => {
    const page = await visit(t, "#v=1&puzzle=hanoi&disks=3", PHONE);
    const lines = await page
      .locator("#form kbd")
      .evaluateAll((all) => all.map((one) => one.getClientRects().length));
    assert.deepEqual(lines, [1, 1, 1, 1, 1, 1]);
    for (const example of await page.locator("#field-links-help kbd").allTextContents()) {
      await type(page, "links", example);
      await sees(page, "#summary", "The shortest solution");
    }
  });

  test("a start that belongs to the last puzzle is cleared, and the form says so", async (t) => {
    const page = await visit(t, "#v=1&puzzle=jugs&capacities=8,5,3");
    await type(page, "start", "8 0 0");
    await sees(page, "#summary", "1 amount");
    await type(page, "capacities", "8 9 10");
    await sees(page, "#amount-list", "128910");
    await sees(page, "#fates", "Cleared, since it belonged to the last puzzle: Start.");
  });

  test("a statement's line keeps a start that was just typed, and names what it replaces", async (t) => {
    const page = await visit(t);
    await sees(page, "#summary", "6 moves");
    await page.fill("#field-start", "0 2");
    await type(page, "capacities", "3 7 3 2");
    await sees(page, "#summary", "takes 1 move");
    await sees(page, "#fates", /Kept as you typed it: Start\. Replaced .*: Target\./);
  });

  test("a refused * is quoted as it was typed", async (t) => {
    const page = await visit(t, "#v=1&puzzle=jugs2&capacities=3,5&target=4&lang=ko", REFUSED);
    await type(page, "capacities", "* 7 3");
    await sees(page, "#field-capacities-error", "“*”");
    assert.equal(await page.inputValue("#field-capacities"), "*, 7");
    assert.equal(await page.evaluate(() => document.activeElement.id), "field-capacities");
  });

  test("after Enter the keys play, and on a phone the hint comes into view", async (t) => {
    const page = await visit(t, "#v=1&puzzle=jugs2&capacities=3,5&target=4&mode=play", {
      viewport: { width: 360, height: 560 },
    });
    await type(page, "target", "2");
    await sees(page, "#score", "Fewest possible: 2");
    await page.keyboard.type("2f");
    await sees(page, "#score", "Your moves: 1");
    await page.keyboard.type("h");
    await sees(page, "#narration", "Hint:");
    assert.ok(await isInView(page, "#narration"));
  });

  test("the current tab keeps the game, and Back returns to the last puzzle", async (t) => {
    const page = await visit(t, "#v=1&puzzle=hanoi&disks=2&mode=play");
    await sees(page, "#score", "Your moves: 0");
    await page.keyboard.type("12");
    await press(page, "Hanoi");
    await sees(page, "#score", "Your moves: 1");
    await press(page, "Stones");
    await sees(page, "#goal", "three groups");
    await page.goBack();
    await sees(page, "#goal", "Move 2 disks");
  });

  test("a pasted solution is marked after long working, and may count from zero", async (t) => {
    const page = await visit(t, "#v=1&puzzle=hanoi&disks=2&mode=play", PHONE);
    await page.click("#paste summary");
    await page.fill("#pasted", `${"Let me think.\n".repeat(120)}0 -> 1\n1 -> 0\n0 -> l`);
    await page.check("#from-zero");
    await press(page, "Check");
    await sees(page, "#marked li[value='122']", "first wasted move");
    await sees(page, "#checked", "Line 123");
    assert.ok(await isInView(page, "#checked"));
  });

  test("on a phone the buttons stay put, and what changes comes into view", async (t) => {
    const page = await visit(t, "#v=1&puzzle=hanoi&disks=64", PHONE);
    await sees(page, "#narration", "The start");
    const top = () =>
      page.locator("#run").evaluate((run) => run.getBoundingClientRect().top + scrollY);
    const before = await top();
    await page.fill("#scrubber", "5001");
    await press(page, "Run");
    await sees(page, "#narration", "Move disk");
    assert.equal(await top(), before);
    await page.fill("#position", "12");
    await sees(page, "#run", "Run");
    await press(page, "Four pegs");
    await sees(page, "#goal", "8 disks");
    assert.ok(await isInView(page, "#goal"));
  });
});

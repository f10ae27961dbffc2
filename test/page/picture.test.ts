// The totals and the charts.

import { expect, test } from "vitest";
import { solve } from "../../src/index.js";
import {
  expectCost,
  expectShown,
  expectText,
  go,
  listAddress,
  PHONE,
  press,
  settled,
  solveN,
  tableOf,
  visit,
  visitAnew,
} from "./page.js";

/** What a visitor reads off a chart: the height of each mark's far end, by the axis's numbers. */
function heightsOf(page, chart, series) {
  return page.locator(chart).evaluate((chart, series) => {
    const ticks = [...chart.querySelectorAll("[aria-label='y-axis tick label'] text")];
    const yOf = (tick) => tick.transform.baseVal[0].matrix.f;
    const zero = yOf(ticks.find((tick) => tick.textContent === "0"));
    const perPixel = Number(ticks.at(-1).textContent) / (zero - yOf(ticks.at(-1)));
    return [...chart.querySelectorAll(`svg .${series} > *`)].map((mark) => {
      const pixels = mark.cy ? zero - mark.cy.baseVal.value : mark.height.baseVal.value;
      return Math.abs(Math.round(pixels * perPixel));
    });
  }, series);
}

/** For each selector, how many of its marks have left their own colour on the screen. */
async function countSeen(page, selectors) {
  const png = await page.locator("#figure").screenshot();
  return page.locator("#figure").evaluate(
    async (figure, [base64, selectors]) => {
      const blob = await (await fetch(`data:image/png;base64,${base64}`)).blob();
      const image = await createImageBitmap(blob);
      const canvas = new OffscreenCanvas(image.width, image.height);
      const screen = canvas.getContext("2d", { willReadFrequently: true });
      screen.drawImage(image, 0, 0);
      const frame = figure.getBoundingClientRect();
      const rgb = (colour) => colour.match(/[\d.]+/g).slice(0, 3);
      const near = (a, b) => a.every((value, i) => Math.abs(value - b[i]) < 32);
      const paper = rgb(getComputedStyle(document.body).backgroundColor);

      const isSeen = (mark) => {
        const { fill, stroke, color } = getComputedStyle(mark);
        const ink = rgb(mark.tagName === "line" ? stroke : mark.ownerSVGElement ? fill : color);
        const { x, y, width, height } = mark.getBoundingClientRect();
        const box = [x - frame.x, y - frame.y - 1, width + 1, height + 2];
        const { data } = screen.getImageData(...box.map((value) => value * devicePixelRatio));
        let inked = 0;
        for (let at = 0; at < data.length; at += 4) {
          if (data[at + 3] && near(ink, data.subarray(at))) inked++;
        }
        const isWhole = x >= frame.x - 1 && x + width <= innerWidth;
        return isWhole && !near(ink, paper) && inked > width / 2;
      };
      return selectors.map((marks) => [...figure.querySelectorAll(marks)].filter(isSeen).length);
    },
    [png.toString("base64"), selectors],
  );
}

test("draws what each secret pays, and reads it out by keyboard and by pointer", async () => {
  const page = await visit();
  await expectShown(page, "#totals tbody td", ["16", "10.7", "22", "10.1"]);
  await expectText(page, "#saving", /6 less \(27.3%\) in the worst case, and 0.6 more \(5.9%\) on/);
  const secrets = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const best = secrets.map((secret) => solve(10).play(secret).paid);
  const plain = [7, 5, 7, 10, 0, 13, 19, 5, 13, 22];
  const savings = (ours, theirs) => ours.map((paid, i) => Math.max(0, theirs[i] - paid));
  expect(await heightsOf(page, "#paid", "best")).toEqual(best);
  expect(await heightsOf(page, "#paid", "plain")).toEqual(plain);
  expect(await heightsOf(page, "#saved", "best")).toEqual(savings(best, plain));
  expect(await heightsOf(page, "#saved", "plain")).toEqual(savings(plain, best));
  expect(await heightsOf(page, "#priced", "pass")).toEqual(secrets);

  await page.getByRole("slider").press("ArrowLeft");
  expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toBe(
    "Secret 9, priced 9, pays 7, against 13 by bisection.",
  );
  await page.locator("#paid .best circle").nth(3).hover({ force: true });
  await expectText(page, "#readout", "Secret 4, priced 4, pays 15, against 10 by bisection.");

  await press(page, "Lower");
  await expectText(page, "#question", "Is it 3?");
  const widthOf = async (id) => (await page.locator(id).boundingBox()).width;
  expect((await widthOf("#above")) / (await widthOf("#overlay"))).toBeCloseTo(0.4);
  expect(await widthOf("#below")).toBe(0);
});

test.each([
  ["wide and light", { viewport: { width: 1366, height: 800 } }],
  ["on a phone in the dark", { ...PHONE, colorScheme: "dark" }],
])("shows both series, the axes and the averages at 200 columns, %s", async (_, options) => {
  const page = await visitAnew("about:blank", { ...options, deviceScaleFactor: 2 });
  const apart = (row) => (row <= 100 ? 1 : 30);
  const coinciding = () => 5;
  for (const price of [apart, coinciding]) {
    await go(page, listAddress(tableOf(200, price), { rules: "threshold" }));
    await expectCost(page, price === apart ? "210 minutes" : "40 minutes");
    await settled(page);
    const [best, plain, lines, labels, titles, ...axes] = await countSeen(page, [
      "#paid .best circle",
      "#paid .plain circle",
      ".best-average line, .plain-average line",
      ".levels text",
      "h3, #along",
      ...["#paid", "#priced"].flatMap((chart) =>
        ["x", "y"].map((axis) => `${chart} [aria-label='${axis}-axis tick label'] text`),
      ),
    ]);
    expect([best, plain, lines, labels, titles]).toEqual([201, 201, 2, 4, 4]);
    for (const count of axes) expect(count).toBeGreaterThanOrEqual(3);

    const names = await page
      .locator("#paid [aria-label='x-axis tick label'] text")
      .allTextContents();
    for (const name of names) expect(name).toMatch(/^c\d+$/);
    const tops = await page
      .locator(".levels text")
      .evaluateAll((texts) => texts.map((text) => text.getBoundingClientRect().top));
    for (const [i, top] of tops.slice(1).entries()) expect(top - tops[i]).toBeGreaterThan(12);
  }
});

test("draws the highest of the secrets that share a column, and their lowest price too", async () => {
  const prices = Array.from({ length: 300 }, (_, index) => (index % 2 ? 9 : 1 + (index % 5)));
  const page = await visit(listAddress(prices.join(" ")));
  await expectText(page, "#grouping", /highest of 2 /);
  await expectShown(page, "#priced h3 span", ["solid: a column’s lowest", "pale: its highest"]);
  const solution = solve({ prices });
  const paid = prices.map((_, index) => solution.play(index + 1).paid);
  const highest = (values) =>
    values.flatMap((one, i) => (i % 2 ? Math.max(values[i - 1], one) : []));
  expect(await heightsOf(page, "#paid", "best")).toEqual(highest(paid));
  expect(await heightsOf(page, "#priced", "pass")).toEqual(highest(prices));
  expect(await heightsOf(page, "#priced", "lowest")).toEqual(prices.filter((price) => price < 9));
  await page.getByRole("slider").press("Home");
  await expectText(page, "#readout", /^The secrets from row 1 to row 2, priced 1 to 9, pay up to/);
});

test("gives every figure its unit, and draws again at a new width", async () => {
  const page = await visit(listAddress("commit,minutes\na,1\nb,24\nc,12", { rules: "threshold" }));
  await expectCost(page, "36 minutes");
  await settled(page);
  await press(page, "Fail");
  await expectShown(page, "#trail li", ["b fail, paid 24 minutes"]);
  await expectText(
    page,
    "#account",
    "Its price is 1 minute. Spent 24 minutes, at most 1 minute more.",
  );
  await expectText(page, "#tree", /^a\sprice 1 minute\sat most 1 minute\s/);
  await expectShown(
    page,
    "#totals tbody td",
    ["36", "30.5", "36", "30.5"].map((n) => `${n} minutes`),
  );
  await expectText(page, "#readout", /12 minutes, pays 36 minutes, against 36 minutes/);
  await expectText(page, "#saved", /\(minutes\)\sneither, for any secret/);
  expect(await page.locator("#charts h3", { hasText: "(minutes)" }).count()).toBe(3);
  expect(await page.locator(".levels text").last().textContent()).toBe("avg 30.5");

  await page.setViewportSize(PHONE.viewport);
  await expect.poll(() => page.locator("#paid svg").getAttribute("width")).toBe("358");
  await go(page, listAddress("job,cost\na,$1200.50\nb,$2000"));
  await expectCost(page, "$1,200.50");
  await go(page, listAddress("job,cost EUR\na,1.2\nb,2"));
  await expectCost(page, "1.20 EUR");
});

test("draws the chosen objective, and says why a figure is missing", async () => {
  const page = await visit("?n=1000&objective=average");
  const cost = solve({ to: 1000, objective: "average" }).cost;
  const text = cost.toLocaleString("en", { maximumFractionDigits: 1 });
  await expectCost(page, text);
  await expectShown(page, "#best-average", [text]);
  await solveN(page, "1e9");
  await expectShown(page, "#best-worst, #best-average", ["not worked out", "13,936,681,533.3"]);
  await expectText(page, "#saving", /pays .* less \(0\.\d%\) on average\.$/);
  await page.getByLabel("The worst case").check();
  await solveN(page, "1e12");
  await expectShown(page, "#best-worst, #best-average", ["34,725,750,935,589", "not worked out"]);
  await expectText(page, "#picture-note", /missing figures need every secret .* up to 100,000/);
  await expectText(page, "#saving", /pays 3,274,249,064,424 less \(8.6%\) in the worst case\.$/);
  await expectShown(page, "#figure", []);
});

test("keeps the labels near their lines where nothing is paid", async () => {
  const page = await visit("?n=1");
  await settled(page);
  const label = await page.locator("#paid .levels text").first().boundingBox();
  const line = await page.locator("#paid .best-worst line").boundingBox();
  expect(line.y - label.y).toBeLessThan(80);
});

test("keeps each figure beside its line on a phone, and a tapped column's readout in sight", async () => {
  const cached = tableOf(1000, (row) => (row % 10 ? 30 : 1));
  const page = await visit(listAddress(cached, { rules: "threshold" }), PHONE);
  await settled(page);
  const labels = page.locator(".levels text");
  const texts = ["worst 242", "avg 227.4", "worst 127", "avg 111.7"];
  expect(await labels.allTextContents()).toEqual(texts);
  const middleOf = (mark) => mark.boundingBox().then(({ y, height }) => y + height / 2);
  const lines = ["plain-worst", "plain-average", "best-worst", "best-average"];
  for (const [index, line] of lines.entries()) {
    const drift =
      (await middleOf(labels.nth(index))) - (await middleOf(page.locator(`.${line} line`)));
    expect(Math.abs(drift)).toBeLessThan(3);
  }

  await page.locator("#totals").evaluate((totals) => totals.scrollIntoView());
  await page.mouse.click(150, 300);
  const { y, height } = await page.locator("#readout").boundingBox();
  expect(y + height).toBeLessThan(PHONE.viewport.height + 1);
});

test("works out the saving before it rounds", async () => {
  // Bisection pays 1,001 for two secrets of three, and the best strategy 4 for one and 1 for another.
  const page = await visit(listAddress("1 1001 3", { objective: "average" }));
  await expectShown(page, "#best-average, #plain-average", ["1.667", "667.3"]);
  await expectText(page, "#saving", /pays 665.7 less/); // not 665.6
});

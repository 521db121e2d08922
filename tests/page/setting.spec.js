// Setting a puzzle: its board, givens and rules, and the verdict on them.
import { readFileSync } from "node:fs";
import {
  button,
  cell,
  core,
  digits,
  EASY,
  EASY_SOLVED,
  expect,
  expectAccessible,
  expectDigits,
  expectLabel,
  nameAt,
  PHONE,
  panel,
  paste,
  press,
  test,
  type,
} from "./helpers.js";
import {
  addRule,
  chooseRule,
  drag,
  expectRules,
  field,
  openSetter,
  saved,
  startRule,
  verdict,
} from "./setter.js";

test("a Killer is set from an empty board until it is unique, and its link opens", async ({ page }) => {
  await openSetter(page, 4);
  await expect(verdict(page)).toContainText("288 solutions");
  await page.getByLabel("Rules on cells").check();
  const cages = {
    "r1c1 r2c1": 4,
    "r1c2 r1c3": 5,
    "r1c4 r2c4 r2c3": 7,
    "r3c1 r3c2 r4c2": 6,
    "r3c3 r4c3": 6,
    r4c4: 1,
  };
  const rules = [];
  for (const [names, sum] of Object.entries(cages)) {
    await drag(page, names);
    await page.keyboard.type(`${sum}\n`);
    rules.push({ type: "cage", cells: names.split(" "), sum });
    const { count } = core.solve({ givens: ".".repeat(16), rules }, { limit: 1000 });
    await expect(verdict(page)).toContainText(count === 1 ? "One solution" : `${count} solutions`);
  }
  await expect(verdict(page)).toContainText(/One solution(Easy|Medium|Hard)/);
  await expectAccessible(page);

  await press(page, "Export");
  await expectAccessible(page);
  const text = page.getByRole("dialog").getByRole("textbox");
  const link = await text.inputValue();
  for (const [form, start] of [
    ["JSON", /^\{/],
    ["f-puzzles", /f-puzzles\.com/],
    ["SudokuPad", /sudokupad\.app/],
  ]) {
    await page.getByLabel(form).check();
    await expect(text).toHaveValue(start);
    expect(core.solve(await text.inputValue()).solutions).toEqual(["1234341221434321"]);
  }
  await page.goto(link);
  await press(page, "Solve");
  await expectDigits(page, "1234341221434321");
});

test("rules on cells can be added, changed and removed", async ({ page }) => {
  const pair = ["r1c1", "r1c2"];
  const line = ["r1c1", "r2c2", "r2c3"];
  const row = [1, 2, 3, 4].map((n) => `r2c${n}`);
  const square = ["r1c1", "r1c2", "r2c2", "r2c1"];
  const cases = [
    ...["white-dot", "black-dot", "x", "v", "greater"].map((type) => [{ type, cells: pair }]),
    ...["region", "even", "odd", "thermo", "renban", "palindrome", "between", "region-sum", "cage"].map(
      (type) => [{ type, cells: line }],
    ),
    [{ type: "allowed", cells: pair, digits: [1, 3] }, "13"],
    [{ type: "quad", cells: square, digits: [2, 4] }, "2 4"],
    [{ type: "whisper", cells: line, difference: 3 }, "3"],
    [{ type: "arrow", circle: ["r1c1"], cells: ["r2c2", "r2c3"] }, "1", line],
    [{ type: "sandwich", cells: row, sum: 0 }, "0", ["r2c2", "r2c3"]],
    [{ type: "little-killer", cells: ["r1c3", "r2c2", "r3c1"], sum: 6 }, "6", ["r1c3", "r2c2"]],
  ];
  await openSetter(page, 4);
  await page.getByLabel("Rules on cells").check();
  const rules = [];
  for (const [rule, value, cells = rule.cells] of cases) {
    await chooseRule(page, rule.type);
    await drag(page, cells.join(" "));
    if (value) await field(page).fill(value);
    await page.keyboard.press("Enter");
    rules.push(rule);
    await expectRules(page, rules);
  }
  const listed = page.locator(".rule-list li:visible");
  await listed.first().getByRole("button").first().click();
  await expect(field(page)).toHaveValue("6");
  await drag(page, "r1c2 r2c3");
  await field(page).fill("7");
  await press(page, "Change");
  await expectRules(page, rules.with(-1, { type: "little-killer", cells: ["r1c2", "r2c3", "r3c4"], sum: 7 }));
  await listed.first().getByRole("button", { name: "Remove" }).click();
  await expectRules(page, rules.slice(0, -1));

  await chooseRule(page, "white-dot");
  await drag(page, line.join(" "));
  await press(page, "Add");
  await expect(page.getByText("It needs 2 cells, and has 3.")).toBeVisible();
  await page.keyboard.press("Delete");
  await expectRules(page, rules.slice(1, -1));
});

test("a grid rule's switch brings the board that it needs, and one that cannot apply is refused", async ({
  page,
}) => {
  const flip = (name) => page.getByRole("checkbox", { name, exact: true }).click();
  const diagonal = { type: "diagonal", direction: "main" };
  await openSetter(page, 4);
  await page.getByLabel("Grid rules").check();
  await flip("Diagonal ╲");
  await flip("Chaos construction");
  await expectRules(page, [diagonal, { type: "chaos", layer: 0 }]);
  expect((await saved(page)).board).toMatchObject({ box: [0, 0], layers: [{ count: 16, shading: true }] });
  await expectAccessible(page);
  await flip("Chaos construction");
  await expect.poll(() => saved(page)).toEqual({ givens: ".".repeat(16), rules: [diagonal] });

  await page.getByLabel("Size").selectOption("6");
  await page.getByLabel("Hyper").click();
  await expect(page.getByText("need a 9x9 board")).toBeVisible();
  await expect(page.getByLabel("Hyper")).not.toBeChecked();
});

test("a jigsaw is drawn region by region, and survives a reload half done", async ({ page }) => {
  await openSetter(page, 4);
  const drawRegion = async (names, region) => {
    await page.getByLabel("Rules on cells").check();
    await chooseRule(page, "jigsaw");
    await drag(page, names);
    await page.keyboard.type(`${region}\n`);
  };
  await drawRegion("r1c3", 1);
  await expect(verdict(page)).toContainText("Region 1 needs 4 cells, and has 5");
  await page.reload();
  await drawRegion("r2c2", 2);
  await expect(verdict(page)).toContainText(/\d+ solutions/);
  expect((await saved(page)).rules[0].regions[0]).toEqual(["r1c1", "r1c2", "r1c3", "r2c1"]);
});

test("the keyboard alone traces a diagonal line, and gives a cage its sum", async ({ page }) => {
  await openSetter(page, 6);
  await page.getByLabel("Rules on cells").check();
  await chooseRule(page, "thermo");
  await cell(page, "r1c1").focus();
  for (const key of ["Space", "ArrowRight", "ArrowDown", "Shift+ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await expectRules(page, [{ type: "thermo", cells: ["r1c1", "r2c2", "r2c3"] }]);
  await page.keyboard.press("Control+z");
  await expectRules(page, []);

  await chooseRule(page, "cage");
  await cell(page, "r5c5").focus();
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.type("10\n");
  await expectRules(page, [{ type: "cage", cells: ["r5c5", "r6c5"], sum: 10 }]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps gather cells for a rule, and a second tap lets one go", async ({ page }) => {
    await openSetter(page, 6);
    await cell(page, "r6c6").tap();
    await button(page, /^5, /).tap();
    await page.getByLabel("Rules on cells").tap();
    for (const name of ["r1c1", "r3c3", "r1c2", "r3c3"]) await cell(page, name).tap();
    await field(page).fill("10");
    await button(page, "Add").tap();
    await expectRules(page, [{ type: "cage", cells: ["r1c1", "r1c2"], sum: 10 }]);
    expect(await digits(page)).toBe(`${".".repeat(35)}5`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("the board fits a short window with the verdict, and the keypad or the form", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 553 });
    await openSetter(page);
    // The verdict is then at its longest.
    await expect(button(page, "Go on")).toBeVisible();
    const board = page.locator(".view-set .board");
    for (const [mode, last] of [
      ["Givens", "Undo"],
      ["Rules on cells", "Add"],
    ]) {
      await page.getByLabel(mode, { exact: true }).check();
      await board.evaluate((element) => element.scrollIntoView());
      for (const part of [board, verdict(page), button(page, last)])
        await expect(part).toBeInViewport({ ratio: 0.98 });
    }
  });
});

test("an endless count gives an estimate, and can be stopped", async ({ page }) => {
  await openSetter(page);
  await press(page, "Go on");
  await expect(verdict(page)).toContainText(/About [5-8]\.\d × 10²¹ solutions±\d+%, from [\d,]+ samples/);
  // More samples show that a worker has taken the job.
  await expect(verdict(page)).not.toHaveText(await verdict(page).textContent());
  const workers = page.workers().length;
  await press(page, "Stop");
  await expect(verdict(page)).toContainText(/About .*Go on/);
  await expect.poll(() => page.workers().length).toBeLessThan(workers);
});

test("a pasted puzzle shows its spare givens, its true candidates and its clashes", async ({ page }) => {
  await openSetter(page);
  await paste(page, EASY);
  const { cells } = core.spareGivens(EASY);
  await expect(page.getByText(`Any one can go: ${cells.join(" ")}.`)).toBeVisible();

  await page.getByLabel("True candidates").check();
  await expect(cell(page, "r1c3")).toHaveAttribute("aria-label", `r1c3, empty, candidates ${EASY_SOLVED[2]}`);
  const needed = [...EASY].findIndex((given, n) => given !== "." && !cells.includes(nameAt(n)));
  await type(page, nameAt(needed), "Delete");
  await expect(verdict(page)).toContainText(/\d+ solutions/);
  await expect(cell(page, nameAt(needed))).toHaveAttribute("aria-label", /candidates \d \d/);
  await expectAccessible(page);

  await type(page, "r1c3", "4");
  await expect(verdict(page)).toContainText("No solution");
  await expect(cell(page, "r1c5")).toHaveAttribute("aria-invalid", "true");
});

test("a quick drag takes in every cell that it passes, along a row or a diagonal", async ({ page }) => {
  await startRule(page, "thermo");
  await addRule(page, "r4c2 r4c8");
  await addRule(page, "r9c1 r6c4");
  await expectRules(page, [
    { type: "thermo", cells: [2, 3, 4, 5, 6, 7, 8].map((n) => `r4c${n}`) },
    { type: "thermo", cells: ["r9c1", "r8c2", "r7c3", "r6c4"] },
  ]);
});

test("a cage in pieces and a quad off its corner are kept, with a warning", async ({ page }) => {
  const [form, list] = [page.locator(".rule-form"), page.locator(".rule-list")];
  await startRule(page, "cage");
  await addRule(page, "r1c1 r2c2", 9);
  await expect(form).toContainText("Check the 9 cage. It is in 2 pieces.");
  await chooseRule(page, "quad");
  await addRule(page, "r5c1 r5c4", 12);
  await expect(form).toContainText("Its cells do not meet at a corner.");
  await addRule(page, "r8c1 r8c2 r9c2 r9c1", 12);
  await expect(list.getByRole("listitem")).toHaveCount(3);
  await expect(form.locator(".remark")).toBeEmpty();
  await expect(list.locator(".remark")).toHaveCount(2);
  await expectAccessible(page);
});

test("another kind, chosen while a rule is open, makes a second rule", async ({ page }) => {
  const cells = ["r1c1", "r1c2"];
  await startRule(page, "thermo", 4);
  await addRule(page, cells.join(" "));
  await page.getByTitle("Change this rule").click();
  await expect(button(page, "Change")).toBeVisible();
  await chooseRule(page, "v");
  await press(page, "Add");
  await expectRules(page, [
    { type: "thermo", cells },
    { type: "v", cells },
  ]);
});

test("a double click on a rule's × removes that rule alone", async ({ page }) => {
  await startRule(page, "even", 4);
  for (const name of ["r1c1", "r2c3", "r3c2"]) await addRule(page, name);
  await expect(page.locator(".rule-list li")).toHaveCount(3);
  await button(page, /^Remove .* r3c2/).dblclick({ delay: 100 });
  // Edits wait their turn, so this one follows any that the second click made.
  await addRule(page, "r4c4");
  await expectRules(
    page,
    ["r1c1", "r2c3", "r4c4"].map((name) => ({ type: "even", cells: [name] })),
  );
});

test("the list of rules is searched, and a line is closed into a loop", async ({ page }) => {
  await startRule(page, "cage", 4);
  await press(page, /^Rule: /);
  const found = page.getByRole("dialog").getByRole("listitem");
  await expect(found).toHaveCount(core.ruleKinds().length);
  await page.getByLabel("Search the rules").fill("<zzz>");
  await expect(page.getByText("No rule has those words.")).toBeVisible();
  await page.getByLabel("Search the rules").fill("whisp");
  await found.first().click();
  await page.getByRole("switch", { name: "Closed loop" }).check();
  await addRule(page, "r1c1 r1c2 r2c2 r2c1");
  await expectRules(page, [
    { type: "whisper", cells: ["r1c1", "r1c2", "r2c2", "r2c1", "r1c1"], difference: 2 },
  ]);
  await page.getByTitle("Change this rule").click();
  await expect(page.getByRole("switch", { name: "Closed loop" })).toBeChecked();
});

test("a board gets another shape, shading and extra cells, and is played with them", async ({ page }) => {
  const addLayer = async (label, where) => {
    await page.getByLabel("What they stand for").fill(label);
    await page.getByLabel("Where").selectOption(where);
    await press(page, "Add extra cells");
    await expect(button(page, `Remove ${label}`)).toBeVisible();
  };
  await startRule(page, "even", 4);
  await addRule(page, "r4c4");
  await page.getByLabel("Author").fill("A. <b>Setter</b>");
  await page.getByLabel("Rules in your own words").fill("Shade a cave.");
  await page.getByText("Board and extra cells").click();
  await page.getByLabel("Rows", { exact: true }).fill("2");
  await page.getByLabel("Lowest digit").fill("0");
  await page.getByRole("combobox", { name: "Boxes" }).selectOption("None");
  await press(page, "Change the board");
  await expect(page.getByText("1 rule has no place on this board.")).toBeVisible();
  await addLayer("Total", "below");
  await addLayer("Cave", "over");
  await chooseRule(page, "greater");
  await page.locator(".plane select").selectOption("Cave");
  await cell(page, "r2c1").scrollIntoViewIfNeeded();
  await addRule(page, "r2c1 r2c2");
  await expectRules(page, [{ type: "greater", cells: ["x6", "x7"] }]);
  // The rule follows its cells when they are numbered afresh.
  await press(page, "Remove Total");
  await expectRules(page, [{ type: "greater", cells: ["x5", "x6"] }]);
  await addLayer("Total", "below");
  await page.getByLabel("Givens", { exact: true }).check();
  await type(page, "r1c1", "0", "s");
  await expectLabel(page, "r1c1", "given 0, Cave: given shaded");
  expect(await saved(page)).toMatchObject({
    author: "A. <b>Setter</b>",
    text: "Shade a cave.",
    board: { rows: 2, columns: 4, digits: [0, 3], box: [0, 0] },
  });

  await press(page, "Play it");
  await expect(button(page, "Hint")).toBeVisible();
  await cell(page, "r1c2").click();
  for (const state of [", Cave: shaded", ", Cave: unshaded", ""]) {
    await press(page, "Cave");
    await expectLabel(page, "r1c2", `empty${state}`);
  }
  await press(page, "Step");
  await expect(panel(page)).toContainText(
    "r2c1's cave is shaded, and r2c2's cave is unshaded. (For the cave, 1 is shaded",
  );
  await expect(cell(page, "r2c1").locator(".shade:not([data-unshaded])")).toBeVisible();
  await expect(cell(page, "r2c2").locator(".shade[data-unshaded]")).toBeVisible();
  await expectAccessible(page);
});

test("a pasted puzzle's fog is kept, and hides nothing from its setter", async ({ page }) => {
  const text = readFileSync(new URL("../fixtures/promises/drawn-v2.json", import.meta.url), "utf8");
  const { givens, fog } = JSON.parse(text);
  await openSetter(page);
  await paste(page, text);
  await expectDigits(page, givens);
  await type(page, "r2c1", "3");
  await expect(cell(page, "r2c1")).toHaveAttribute("data-digit", "3");
  await expect(verdict(page)).toContainText(/\d+ solutions/);
  expect((await saved(page)).fog).toEqual(fog);
});

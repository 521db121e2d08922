// The setter's draft: how it is stored, shared and printed.
import { cell, EASY, expect, expectDigits, open, press, test, type } from "./helpers.js";
import { KEY, openSetter, saved, verdict } from "./setter.js";

test("a draft outlives Clear, a reload and a second tab", async ({ page, context }) => {
  await openSetter(page);
  await type(page, "r1c1", "7");
  await expectDigits(page, "7".padEnd(81, "."));
  await press(page, "Clear");
  await expectDigits(page, ".".repeat(81));
  await page.reload();
  await press(page, "Undo");
  await expectDigits(page, "7".padEnd(81, "."));

  const other = await context.newPage();
  await other.goto("./#view=set");
  await expectDigits(other, "7".padEnd(81, "."));
  await type(other, "r1c2", "8");
  await expectDigits(page, "78".padEnd(81, "."));
});

test("a draft of version 1 opens, and one that cannot be read is put aside", async ({ page }) => {
  const store = async (text) => {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
    await page.reload();
  };
  await openSetter(page);
  await store(
    '{"version":1,"puzzles":[{"givens":"1...............","rules":[{"type":"anti-king"}]}],"at":0}',
  );
  await expectDigits(page, "1...............");
  for (const text of ['{"version":2}', '{"version":1,"puzzles":[{"giv']) {
    await store(text);
    await expect(page.getByText("It is put aside")).toBeVisible();
    await expectDigits(page, ".".repeat(81));
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  }
});

test("Share gives the draft while it is in sight, and the game afterwards", async ({ page }) => {
  const share = page.getByRole("link", { name: "Share" });
  await page.goto("./#view=set");
  await cell(page, "r1c1").click();
  await page.keyboard.press("7");
  await expect(cell(page, "r1c1")).toHaveAttribute("data-digit", "7");
  await share.click();
  await expect(page.getByLabel("Text to share")).toHaveValue(/#p=70{80}$/);
  await press(page, "Close");
  await press(page, "Back to the board");
  await share.click();
  await expect(page.getByRole("dialog", { name: "Share" })).toBeVisible();
});

test("a title outlives a reload while it is being typed, and is one step of undo", async ({ page }) => {
  await openSetter(page, 4);
  await page.getByLabel("Title").pressSequentially("Half a ti");
  await expect.poll(async () => (await saved(page)).label).toBe("Half a ti");
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Half a ti");
  await press(page, "Undo");
  await expect(page.getByLabel("Title")).toHaveValue("");
});

test("Print and Export take the draft, and say what is wrong with it", async ({ page }) => {
  const givens = () => page.locator(".paper .digit").allTextContents();
  await open(page, EASY);
  await openSetter(page, 4);
  await type(page, "r1c1", "3");
  await press(page, "Export");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Several solutions");
  await press(page, "Close");
  await type(page, "r1c2", "3");
  await expect(verdict(page)).toContainText("No solution");

  await page.emulateMedia({ media: "print" });
  await expect.poll(givens).toEqual(["3", "3"]);
  await page.emulateMedia({ media: "screen" });

  await press(page, "More");
  await page.getByRole("link", { name: "Print" }).click();
  await expect(page.getByLabel("Your draft")).toBeChecked();
  await expect(page.locator(".view-print .error")).toContainText(/no solution|clash/);
  expect(await givens()).toEqual(["3", "3"]);
});

// The keys that Orca is tested with, under NVDA or VoiceOver. The workflow readers.yml runs this,
// with the site in site/ and the output of tests/web/winning.py in keys.json.
import { readFileSync } from "node:fs";
import { screenReaderTest as test } from "@guidepup/playwright";
import { expect } from "@playwright/test";

const KEYS = {
  space: "Spacebar",
  apostrophe: "'",
  Up: "ArrowUp",
  Down: "ArrowDown",
  Left: "ArrowLeft",
  Right: "ArrowRight",
};

// Each screen reader has its own way with punctuation.
const words = (text) =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, " ")
    .trim();

test.use({ screenReaderStartOptions: { capture: true } });

test("each key is heard once, from the first screen to a win", async ({ page, screenReader }) => {
  async function timesHeard(key, speech) {
    await screenReader.clearSpokenPhraseLog();
    await screenReader.press(KEYS[key] ?? key);
    const heard = (await screenReader.spokenPhraseLog()).join(" ");
    return [words(heard).split(words(speech)).length - 1, `${key}: ${heard}`];
  }

  await page.goto("?mode=fixed");
  await expect(page.locator("#progress")).toHaveJSProperty("value", 1, { timeout: 120_000 });
  await screenReader.navigateToWebContent();
  await page.getByRole("button", { name: "Play with a screen reader" }).focus();
  const steps = [
    ["Enter", "Welcome to Minespeak"],
    ...JSON.parse(readFileSync("keys.json", "utf8")),
  ];
  for (const [key, speech] of steps) {
    const [times, heard] = await timesHeard(key, speech);
    expect.soft(times, heard).toBe(1);
  }
});

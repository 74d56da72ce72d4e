// The keys that Orca is tested with, under NVDA or VoiceOver. This runs in the folder that
// packaging/build-readers writes.
import { readFileSync } from "node:fs";
import { env, platform } from "node:process";
import { screenReaderTest } from "@guidepup/playwright";
import { expect } from "@playwright/test";
import { standInTest } from "./stand-in.js";

const test = env.STAND_IN_BROWSER ? standInTest : screenReaderTest;

// Guidepup can only poll for VoiceOver's last phrase. So a doubled reply looks like one, and a
// dropped repeat looks heard. There, the test claims only that each new reply is spoken.
const COUNTS_PHRASES = platform !== "darwin";
const CLAIM = COUNTS_PHRASES ? "each reply is heard once" : "each new reply is heard";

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

test(`${CLAIM}, from the first screen to a win`, async ({ page, screenReader }) => {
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
  let previous;
  for (const [key, speech] of steps) {
    const [times, heard] = await timesHeard(key, speech);
    if (COUNTS_PHRASES) expect.soft(times, heard).toBe(1);
    else if (speech !== previous) expect.soft(times, heard).toBeGreaterThan(0);
    previous = speech;
  }
});

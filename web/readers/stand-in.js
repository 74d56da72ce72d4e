// In place of Guidepup's screen reader, where there is none: it "says" each change of the live
// region. It shows that the test and the page agree, and nothing about NVDA or VoiceOver.
import { expect, test } from "@playwright/test";

export const standInTest = test.extend({
  screenReaderStartOptions: {},
  screenReader: async ({ page }, use) => {
    const region = page.locator("#announcement");
    await use({
      navigateToWebContent: () =>
        region.evaluate((element) => {
          const say = () => element.textContent && globalThis.spoken.push(element.textContent);
          new globalThis.MutationObserver(say).observe(element, { childList: true });
        }),
      clearSpokenPhraseLog: () => page.evaluate("globalThis.spoken = []"),
      press: async (key) => {
        await page.keyboard.press(key === "Spacebar" ? "Space" : key);
        await expect.poll(() => page.evaluate("spoken"), { timeout: 60_000 }).not.toEqual([]);
      },
      spokenPhraseLog: () => page.evaluate("spoken"),
    });
  },
});

import { env } from "node:process";
import { withGuidepup } from "@guidepup/playwright";

const config = withGuidepup({
  timeout: 10 * 60 * 1000,
  projects: ["chromium", "firefox", "webkit"].map((name) => ({
    name,
    use: { browserName: name, locale: "en-GB" },
  })),
  webServer: { command: "python serve.py", url: "http://127.0.0.1:8642/", stderr: "ignore" },
  use: { baseURL: "http://127.0.0.1:8642/" },
});

// .ci/run names a Chromium here, to try the test itself with the stand-in.
if (env.STAND_IN_BROWSER) {
  const args = ["--disable-background-networking", "--disable-component-update"];
  const launchOptions = { executablePath: env.STAND_IN_BROWSER, args };
  config.projects = [{ name: "stand-in", use: { headless: true, locale: "en-GB", launchOptions } }];
}

export default config;

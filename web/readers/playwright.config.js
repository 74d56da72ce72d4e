import { withGuidepup } from "@guidepup/playwright";

export default withGuidepup({
  timeout: 10 * 60 * 1000,
  projects: ["chromium", "firefox", "webkit"].map((name) => ({
    name,
    use: { browserName: name, locale: "en-GB" },
  })),
  webServer: {
    command: "python -m http.server 8642 --bind 127.0.0.1 --directory site",
    url: "http://127.0.0.1:8642/",
  },
  use: { baseURL: "http://127.0.0.1:8642/" },
});

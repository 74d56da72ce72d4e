"""Chromium's phone emulation: real touches, and stand-ins for what a phone has and it lacks."""

PHONE = {"viewport": {"width": 320, "height": 568}, "is_mobile": True, "has_touch": True}

# Headless Chromium has no voices. The online one is the default, as it can be in Chrome.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voice = (name, lang, localService) =>
  ({ name, voiceURI: name, lang, localService, default: !localService });
speechSynthesis.getVoices = () =>
  [voice("Cloud", "en-GB", false), voice("Ann", "en_US", true), voice("Uwe", "de-DE", true)];
speechSynthesis.speak = ({ text, voice, rate }) => spoken.push({ text, voice: voice.name, rate });
speechSynthesis.cancel = () => spoken.push({ cancelled: true });
"""
SENSES = """
window.felt = [];
navigator.vibrate = (pattern) => felt.push(pattern);
window.played = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (at) {
  played.push({ seconds: this.buffer.duration, speed: this.playbackRate.value });
  start.call(this, at);
};
"""


def square(tab, row, column):
    return tab.page.locator(f'[data-row="{row}"][data-column="{column}"]')


def button(tab, name):
    return tab.page.get_by_role("button", name=name, exact=True)


def choose(tab, *names):
    """As a screen reader's double tap may: a click, with no touch, pointer or focus."""
    for name in names:
        target = square(tab, *name) if isinstance(name, tuple) else button(tab, name)
        target.dispatch_event("click")
        tab.settle()
    return tab.heard


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def spoken(tab):
    return tab.page.evaluate("spoken.findLast(({ text }) => text)")


class Hand:
    """The page's timers stand still but for `wait`, so a slow machine holds no tap too long."""

    def __init__(self, tab):
        self._tab = tab
        self._chromium = tab.page.context.new_cdp_session(tab.page)
        tab.page.evaluate(_HELD_TIMERS)

    def _touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._chromium.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        self._tab.page.evaluate("new Promise(requestAnimationFrame)")
        self._tab.settle()
        return self

    def down(self, *points):
        return self._touch("touchStart", *points)

    def move(self, *points):
        return self._touch("touchMove", *points)

    def up(self):
        return self._touch("touchEnd")

    def lift(self):
        """As `up`, where the page then goes away."""
        self._chromium.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def wait(self):
        self._tab.page.evaluate("runTimers()")
        self._tab.settle()
        return self

    def double_tap(self, point=(200, 200)):
        return self.down(point).up().down(point).up()

    def swipe(self, across, down):
        return self.down((160, 200)).move((160 + 90 * across, 200 + 90 * down)).up()


_HELD_TIMERS = """() => {
  const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
  let last = 0;
  window.setTimeout = (run, ms, ...given) =>
    ms > 200 ? (held.set(--last, run), last) : set(run, ms, ...given);
  window.clearTimeout = (id) => held.delete(id) || clear(id);
  window.runTimers = () => [...held].forEach(([id, run]) => held.delete(id) && run());
}"""

"""Plays in a page as a person would, by the accessible names."""

import re

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
SIZES = {
    "portrait": PHONE,
    "portrait under the browser's bars": {"width": 360, "height": 540},
    "landscape": {"width": 640, "height": 360},
    "landscape under the browser's bars": {"width": 640, "height": 280},
    "desktop": {"width": 1280, "height": 800},
}

# The table's pauses are all under 1.5 s; time-outs are longer, and stay as they are.
HURRY = """{
  const wait = window.setTimeout;
  const hurried = (ms) => (ms < 1500 && !window.unhurried ? 0 : ms);
  window.setTimeout = (run, ms, ...rest) => wait(run, hurried(ms), ...rest);
}"""

# The same cards and dealer in every run, so that no test passes or fails by the luck of the deal.
# With this seed a bot bids first, so the page leaves the dealing to Python.
SAME_DEALS = """{
  const encode = TextEncoder.prototype.encode;
  TextEncoder.prototype.encode = function (text) {
    return encode.call(this, !window.shuffled && /^[0-9a-f]{64}$/.test(text) ? "tests" : text);
  };
  const post = Worker.prototype.postMessage;
  const fixed = (request) => request.replace(/"seed":"\\w+"/, '"seed":"tests"');
  Worker.prototype.postMessage = function ([service, request, ...rest]) {
    post.call(this, [service, window.shuffled ? request : fixed(request), ...rest]);
  };
}"""

# The coach would think ahead for every bid, which few tests go on to ask about.
NO_THINKING_AHEAD = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const bringsFiles = Object.keys(message[3]).length;
    if (bringsFiles || !message[1].startsWith('{"op":"prepare"')) post.call(this, message);
  };
}"""

# Notes each time that a frame is drawn with the focus nowhere.
WATCH_FOCUS = """() => {
  window.lost = 0;
  const look = () => {
    lost += document.activeElement === document.body;
    requestAnimationFrame(look);
  };
  look();
}"""

FOCUSED_NAME = """() => {
  const { ariaLabel, labels, innerText } = document.activeElement;
  return (ariaLabel ?? labels?.[0]?.innerText ?? innerText).trim().split("\\n")[0];
}"""

READ_STORE = """(name) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("hukum");
  opening.onerror = () => reject(opening.error);
  opening.onsuccess = () => {
    const request = opening.result.transaction(name).objectStore(name).getAll();
    request.onsuccess = () => { opening.result.close(); resolve(request.result); };
  };
})"""

PUT_TABLE = """(table) => new Promise((resolve) => {
  const opening = indexedDB.open("hukum");
  opening.onsuccess = () => {
    const change = opening.result.transaction("tables", "readwrite");
    change.objectStore("tables").put(table);
    change.oncomplete = () => { opening.result.close(); resolve(); };
  };
})"""


class Player:
    def __init__(self, page):
        self.page = page
        self.hand = page.get_by_role("group", name="Your hand")
        self.cards = self.hand.get_by_role("button")
        self.playable = self.hand.locator("button[aria-disabled=false]")
        self.bids = page.get_by_role("button", name=re.compile(r"^(Call|Bid) (\d+|nil)$"))
        self.trick = page.get_by_role("group", name="This trick").get_by_role("img")
        self.message = page.locator(".table-message")
        self.results = page.get_by_role("button", name=re.compile("^(Next deal|Play again)$"))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def card(self, name):
        return self.hand.get_by_role("button", name=name, exact=True)

    def tab_to(self, name, key="Enter"):
        """Reach a control by the Tab key alone, and press a key on it."""
        for _ in range(60):
            if self.page.evaluate(FOCUSED_NAME) == name:
                return self.page.keyboard.press(key)
            self.page.keyboard.press("Tab")
        raise AssertionError(f"the keyboard cannot reach {name}")

    def wait_until_offline_ready(self):
        expect(self.page.get_by_text("Ready to play offline")).to_be_visible()
        self.page.wait_for_function("() => navigator.serviceWorker.controller")

    def wait_for_turn(self):
        """The first thing that can be pressed: a card, a bid, or the button under the results."""
        choice = self.page.locator(
            "[data-moves] button:not([aria-disabled=true]):not(.button), [role=dialog] .primary"
        ).first
        choice.wait_for()
        return choice

    def move(self, bid=3):
        """Make a bid or play the first playable card. False if the deal is over instead."""
        choice = self.wait_for_turn()
        name = choice.get_attribute("aria-label")
        if name is None:
            return False
        if name.startswith(("Call", "Bid")):
            choice = self.button(f"{name.split()[0]} {bid}")
        choice.press("Enter")
        return True

    def finish_deal(self):
        while self.move():
            pass

    def finish_match(self):
        self.finish_deal()
        while self.results.inner_text() == "Next deal":
            self.results.press("Enter")
            expect(self.results).to_be_hidden()
            self.finish_deal()

    def names(self, locator):
        return locator.evaluate_all("(all) => all.map((each) => each.ariaLabel)")

    def stored(self, name):
        return self.page.evaluate(READ_STORE, name)

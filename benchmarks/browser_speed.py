"""The figures of docs/speed.md, from a real Chromium. Run it on an idle machine.

python -m benchmarks.browser_speed [--quick] [PART ...]
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from math import inf
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright
from playwright.sync_api import TimeoutError as GaveUp

from benchmarks.slowness import SlowLink, slowed_renderers
from hukum import Match, Rules
from hukum.device.summary import summarise
from hukum.game.record import to_record
from hukum.server.webroot import WEBROOT

VISITS, SLOWED_VISITS = 11, 5
DEALS = 3
STORED = 5000

PARTS = ("sizes", "return", "slowed", "first", "play", "coach", "history")
PLAYABLE = "[data-card][aria-disabled=false]"
PRESS_MS = 2000
MOST_PRESSES = 80
"""A deal that has taken this many is stuck."""

# Presses Play the moment it is there, and notes the frame after the hand is first in the page, and
# after the bid pad. With ?bid it then bids at once, and notes the first bid that follows.
STOPWATCH = """{
  const [times, seen, task] = [(window.times = {}), {}, location.search];
  const note = (name, then) => {
    if (seen[name]) return;
    seen[name] = true;
    requestAnimationFrame(() => setTimeout(() => ((times[name] = performance.now()), then?.())));
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const bid = () => all(".numbers button")[2].click();
  new MutationObserver(() => {
    const play = all(".home button").find((each) => each.textContent.includes("Play Callbreak"));
    if (play && !times.home) {
      times.home = performance.now();
      if (task) play.click();
    }
    if (all("[data-card]").length === 13) note("cards");
    if (all(".numbers button").length) note("pad", task === "?bid" ? bid : undefined);
    const told = all("[role=log] p").map((each) => each.textContent);
    if (told.some((line) => /^(Bagh|Hatti|Habre): call/.test(line))) note("answer");
  }).observe(document, { childList: true, subtree: true });
}"""

DEALT_AHEAD = "() => localStorage['hukum.next.callbreak']"

# For each tap that plays a card: is it in flight in the very next frame, and when is that frame?
TAP_WATCH = """{
  window.taps = [];
  addEventListener("click", (event) => {
    if (!event.target.closest("[data-card]")) return;
    const held = () => document.querySelectorAll("[data-card]").length;
    const [start, before] = [performance.now(), held()];
    requestAnimationFrame(() => {
      if (held() === before) return; // The tap only lifted a narrow card.
      const flying = document.querySelector(".trick .bottom")?.getAnimations().length > 0;
      taps.push({ flying, ms: performance.now() - start });
    });
  }, true);
}"""

HURRY = """const wait = setTimeout;
window.setTimeout = (run, ms, ...rest) => wait(run, ms < 1500 ? ms / 10 : ms, ...rest);"""

FILL = """([count, record, summary]) => new Promise((resolve) => {
  indexedDB.open("hukum").onsuccess = ({ target: { result: db } }) => {
    const change = db.transaction(["records", "summaries"], "readwrite");
    for (let at = 0; at < count; at++) {
      change.objectStore("records").put({ id: `m${at}`, updated: at, over: true, record });
      change.objectStore("summaries").put({ id: `m${at}`, updated: at, summary });
    }
    change.oncomplete = () => resolve(db.close());
  };
})"""

SPIN = """() => {
  const start = performance.now();
  let x = 1;
  for (let i = 0; i < 2e8; i++) x = (x * 3 + i) | 0;
  return x === 0.5 ? 0 : performance.now() - start;
}"""


@contextmanager
def serving() -> Iterator[int]:
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "hukum", "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            assert server.stdout
            try:
                yield int(re.findall(r":(\d+)/", server.stdout.readline())[0])
            finally:
                server.terminate()


@contextmanager
def visit(profile: str) -> Iterator[Page]:
    """A browser newly started on a profile, as on a phone that has been put away meanwhile."""
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=os.environ.get("HUKUM_CHROMIUM") or shutil.which("chromium"),
            args=["--disable-background-networking", "--disable-component-update"],
            viewport={"width": 360, "height": 640},
            has_touch=True,
        )
        context.set_default_timeout(60_000)
        context.add_init_script(STOPWATCH + TAP_WATCH)
        # The browser's own start is not the page's.
        context.pages[0].wait_for_timeout(1500)
        yield context.pages[0]
        context.close()


def load(page: Page, url: str) -> dict[str, float]:
    """Seconds from the start of navigation to home, to the cards, and to Python running."""
    page.goto(url)
    python = "performance.getEntriesByName('python-ready')[0]?.startTime"
    page.wait_for_function(f"() => times.cards && {python}", polling=250)
    times = page.evaluate(f"() => ({{ ...times, python: {python} }})")
    return {name: time / 1000 for name, time in times.items()}


def row(name: str, value: str) -> None:
    print(f"| {name} | {value} |", flush=True)


def seconds(times: list[float]) -> str:
    return f"{median(times):.2f} s ({min(times):.2f} to {max(times):.2f})"


def sizes(url: str) -> None:
    page = (WEBROOT / "index.html").read_text()
    files = re.findall(r'url:"([^"]+)"', (WEBROOT / "sw.js").read_text())
    for encoding in ("br", "gzip"):
        sent = {}
        for name in {"sw.js", *files}:
            request = urllib.request.Request(url + name, headers={"Accept-Encoding": encoding})
            with urllib.request.urlopen(request) as response:
                sent[name] = len(response.read())
        scripts = sum(size for name, size in sent.items() if name.endswith(".js") and name in page)
        row(f"Home screen's script, {encoding}", f"{scripts / 1e3:.0f} KB")
        row(f"Whole offline download, {encoding}", f"{sum(sent.values()) / 1e6:.2f} MB")


def return_visits(url: str, profile: str, factor: int, visits: int) -> None:
    new, resumed = [], []
    for _ in range(visits):
        with visit(profile) as page:
            with slowed_renderers(factor):
                new.append(load(page, url + "?play"))
            table = page.url
            page.wait_for_function(DEALT_AHEAD, polling=250)
        with visit(profile) as page, slowed_renderers(factor):
            resumed.append(load(page, table))
    label = "Return visit" if factor == 1 else f"Slowed {factor} times"
    cards = [[times["cards"] for times in each] for each in (new, resumed)]
    row(f"{label}: home usable", seconds([times["home"] for times in new]))
    row(f"{label}: cards of a new match", seconds(cards[0]))
    row(f"{label}: cards of a match under way", seconds(cards[1]))
    row(f"{label}: a new match over one under way", f"{median(cards[0]) / median(cards[1]):.2f}")
    row(f"{label}: Python running", seconds([times["python"] for times in new + resumed]))
    if factor > 1:
        with visit(profile) as page:
            load(page, table)
            usual = min(page.workers[0].evaluate(SPIN) for _ in range(2))
            with slowed_renderers(factor):
                slowed = page.workers[0].evaluate(SPIN)
        row("How much a loop in the worker was really slowed", f"{slowed / usual:.1f} times")


def first_visit(port: int) -> None:
    link = SlowLink(port, bits_per_second=4e6, round_trip=0.05)
    with tempfile.TemporaryDirectory() as profile, visit(profile) as page:
        page.goto(f"http://127.0.0.1:{link.port}/?bid")
        page.wait_for_function("() => times.answer", polling=100)
        times, needed = page.evaluate("() => times"), link.bytes_down
        page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
        times["offline"] = page.evaluate("() => performance.now()")
    times["both"] = max(times["cards"], times["pad"])
    for name, what, after in [
        ("home", "home usable", 0),
        ("both", "cards and the bid pad", 0),
        ("answer", "the first bot's answer", needed),
        ("offline", "ready offline", link.bytes_down),
    ]:
        moved = f", after {after / 1e6:.2f} MB" if after else ""
        row(f"First visit at 4 Mbit/s: {what}", f"{times[name] / 1e3:.1f} s{moved}")


def open_with(page: Page, url: str, settings: dict[str, object]) -> None:
    """Home, with Python running, and with the table's pauses cut short. Flights are not."""
    stored = json.dumps(settings)
    page.add_init_script(f"localStorage.setItem('hukum.settings', {stored!r}); {HURRY}")
    page.goto(url)
    page.wait_for_function("() => performance.getEntriesByName('python-ready')[0]", polling=250)


def play_deals(page: Page, game: str, deals: int, move: Callable[[Page], None]) -> None:
    """Starts a match, and makes moves until so many deals have been scored or it is over."""
    page.get_by_role("button", name=f"Play {game}").tap()
    results = page.get_by_role("button", name=re.compile("^(Next deal|Play again)$"))
    choices = page.locator(f"{PLAYABLE}, .numbers button").or_(results)
    for deal in range(1, deals + 1):
        for _ in range(MOST_PRESSES):
            choices.first.wait_for()
            if results.is_visible():
                break
            # The table may move on by itself meanwhile, as it does for the last trick.
            with suppress(GaveUp):
                move(page)
        else:
            sys.exit(f"deal {deal} of {game} did not end")
        if deal == deals or results.inner_text().strip() == "Play again":
            return
        results.tap()
        results.wait_for(state="hidden")


def move_by_touch(page: Page) -> None:
    if page.locator(".numbers button").count():
        page.locator(".numbers button").nth(3).press("Enter", timeout=PRESS_MS)
    else:
        page.locator(PLAYABLE).first.tap(position={"x": 12, "y": 25}, timeout=PRESS_MS)


def move_by_hint(page: Page) -> None:
    page.locator(".table-tools .hint[aria-disabled=false]").tap(timeout=PRESS_MS)
    page.locator(".hinted, .picked").first.press("Enter", timeout=5 * PRESS_MS)


def play(url: str, profile: str, deals: int) -> None:
    """Deals against `expert` by touch."""
    taps, moves = [], []
    for game in ("Callbreak", "Spades"):
        with visit(profile) as page:
            open_with(page, url, {"level": "expert", "oneTap": True})
            play_deals(page, game, deals, move_by_touch)
            taps += page.evaluate("() => taps")
            moves += [duration for _, duration in entries(page, "bot-move")]
    delays = [tap["ms"] for tap in taps]
    flying = sum(tap["flying"] for tap in taps)
    row("Tapped cards that start to move in the next frame", f"{flying} of {len(taps)}")
    spread = f"median {median(delays):.0f} ms, slowest {max(delays):.0f} ms"
    row("From the tap to that frame", spread)
    spread = f"median {median(moves):.0f} ms, p99 {quantiles(moves, n=100)[-1]:.0f} ms"
    row(f"A move of `expert`, over {len(moves)} moves", spread)


def entries(page: Page, name: str) -> list[list[float]]:
    """The start and duration of each of the page's own timings of this name."""
    read = "(name) => performance.getEntriesByName(name).map((m) => [m.startTime, m.duration])"
    return list(page.evaluate(read, name))


def coach(url: str, profile: str, deals: int) -> None:
    """A hint for every move of a match of each game, and then its review."""
    moves, reasons, reviews = [], [], []
    for text in (f"callbreak,deals={deals}", f"spades,deals={deals},target=none"):
        rules = Rules.parse(text)
        game = rules.game
        with visit(profile) as page:
            open_with(page, url, {"rules": {game: {"game": game, "values": rules.values}}})
            play_deals(page, game, deals, move_by_hint)
            page.get_by_role("button", name="Review").tap()
            page.wait_for_function("() => performance.getEntriesByName('review')[0]", polling=250)
            asked = [start for start, _ in entries(page, "hint-asked")]
            shown = [start for start, _ in entries(page, "hint-shown")]
            for start, end in pairwise([*asked, inf]):
                waits = [each - start for each in shown if start <= each < end]
                moves += waits[:1]
                reasons += waits[-1:]
            reviews.append(entries(page, "review")[0][1])
    for part, waits in (("move", moves), ("reason", reasons)):
        spread = f"median {median(waits):.0f} ms, slowest {max(waits):.0f} ms"
        row(f"A hint's {part}, over {len(waits)} hints", spread)
    took = "{:.1f} s in Callbreak, {:.1f} s in Spades".format(*(ms / 1e3 for ms in reviews))
    row(f"Review of {deals} deals", took)


def history(url: str, profile: str, repeats: int) -> None:
    """Start-up before and after the store is filled with copies of one match, and History then."""
    match = Match.new(Rules.parse("callbreak"), seed=1)
    while not match.is_over:
        match = match.play(match.legal_moves()[0])
    record = to_record(match) | {"players": [{"name": "", "bot": "strong"}] * 4}
    for count in (0, STORED):
        with visit(profile) as page:
            page.goto(url)
            page.get_by_text("Ready to play offline").wait_for()
            page.evaluate(FILL, [count, json.dumps(record), summarise(record, 0)])
        visits = []
        for _ in range(repeats):
            with visit(profile) as page:
                visits.append(load(page, url + "?play"))
                page.wait_for_function(DEALT_AHEAD, polling=250)
        row(f"With {count} stored matches: home usable", seconds([t["home"] for t in visits]))
        row(f"With {count} stored matches: cards", seconds([t["cards"] for t in visits]))
    with visit(profile) as page:
        page.goto(url + "#/history")
        page.get_by_role("button", name="Show more").wait_for()
        row(
            f"With {STORED} stored matches: History opens",
            f"{page.evaluate('() => performance.now()') / 1e3:.1f} s",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--quick", action="store_true", help="one visit or deal, not several")
    arguments = parser.parse_args()
    parts = arguments.parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}: choose from {', '.join(PARTS)}")

    def several(count: int) -> int:
        return 1 if arguments.quick else count

    print("| Figure | Measured |\n| --- | --- |")
    with serving() as port, tempfile.TemporaryDirectory() as profile:
        url = f"http://127.0.0.1:{port}/"
        if set(parts) - {"sizes", "first"}:
            with visit(profile) as page:
                page.goto(url)
                page.get_by_text("Ready to play offline").wait_for()
                page.wait_for_function(DEALT_AHEAD, polling=250)
        work = {
            "sizes": lambda: sizes(url),
            "return": lambda: return_visits(url, profile, 1, several(VISITS)),
            "slowed": lambda: return_visits(url, profile, 4, several(SLOWED_VISITS)),
            "first": lambda: first_visit(port),
            "play": lambda: play(url, profile, several(DEALS)),
            "coach": lambda: coach(url, profile, several(5)),
            "history": lambda: history(url, profile, several(3)),
        }
        for part in parts:
            work[part]()


if __name__ == "__main__":
    main()

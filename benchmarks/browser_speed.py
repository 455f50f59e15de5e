"""The figures of docs/speed.md, from a real Chromium. Run it on an idle machine.

python -m benchmarks.browser_speed [sizes] [return] [slowed] [first] [play] [coach] [history]
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median, quantiles

from playwright.sync_api import Page, sync_playwright

from benchmarks.slowness import SlowLink, slowed_renderers
from hukum import Match, Rules
from hukum.device.summary import summarise
from hukum.game.record import to_record
from hukum.server.webroot import WEBROOT

VISITS = 11
DEALS = 3
STORED = 5000

# Presses Play the moment it is there, and notes the frame after the hand is first in the page.
STOPWATCH = """{
  const times = (window.times = {});
  new MutationObserver(() => {
    const play = document.querySelector(".home .primary:not(.onward *)");
    if (play && !times.home) {
      times.home = performance.now();
      if (location.search) play.click();
    }
    if (document.querySelectorAll("[data-card]").length === 13 && !times.seen) {
      times.seen = true;
      requestAnimationFrame(() => setTimeout(() => (times.cards = performance.now())));
    }
  }).observe(document, { childList: true, subtree: true });
}"""

# For each tap that plays a card: is it in flight in the very next frame, and when is that frame?
TAP_WATCH = """{
  window.taps = [];
  addEventListener("click", (event) => {
    if (!event.target.closest("[data-card]")) return;
    const start = performance.now();
    requestAnimationFrame(() => {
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
        context.set_default_timeout(120_000)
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


def return_visits(url: str, profile: str, factor: int) -> None:
    new, resumed = [], []
    for _ in range(VISITS if factor == 1 else 3):
        with visit(profile) as page, slowed_renderers(factor):
            new.append(load(page, url + "?play"))
            table = page.url
        with visit(profile) as page, slowed_renderers(factor):
            resumed.append(load(page, table))
    label = "Return visit" if factor == 1 else f"Return visit slowed {factor} times"
    row(f"{label}: home usable", seconds([times["home"] for times in new]))
    row(f"{label}: cards of a new match", seconds([times["cards"] for times in new]))
    row(f"{label}: cards of a match under way", seconds([times["cards"] for times in resumed]))
    if factor > 1:
        with visit(profile) as page:
            load(page, url + "?play")
            usual = min(page.workers[0].evaluate(SPIN) for _ in range(2))
            with slowed_renderers(factor):
                slowed = page.workers[0].evaluate(SPIN)
        row("The slowing, checked by a loop in the worker", f"{slowed / usual:.1f} times")


def first_visit(port: int) -> None:
    link = SlowLink(port, bits_per_second=4e6, round_trip=0.05)
    with tempfile.TemporaryDirectory() as profile, visit(profile) as page:
        times = load(page, f"http://127.0.0.1:{link.port}/?play")
        page.wait_for_function("() => navigator.serviceWorker.controller", polling=100)
        offline = page.evaluate("() => performance.now()") / 1000
    row("First visit at 4 Mbit/s: home usable", f"{times['home']:.1f} s")
    row("First visit at 4 Mbit/s: cards", f"{times['cards']:.1f} s")
    moved = f"{link.bytes_down / 1e6:.2f} MB"
    row("First visit at 4 Mbit/s: ready offline", f"{offline:.1f} s, after {moved}")


def play(url: str, profile: str) -> None:
    """Deals against `expert` by touch. The table's pauses are cut short; flights are not."""
    with visit(profile) as page:
        settings = json.dumps({"level": "expert", "oneTap": True})
        page.add_init_script(f"localStorage.setItem('hukum.settings', {settings!r}); {HURRY}")
        page.goto(url)
        choices = page.locator("[data-card][aria-disabled=false], .numbers button, .scrim .primary")
        for game in ("Callbreak", "Spades"):
            page.get_by_role("button", name=f"Play {game}").tap()
            for _ in range(DEALS * 15 - 1):
                choices.first.wait_for()
                if choices.count() > 1 and not choices.first.get_attribute("data-card"):
                    choices.nth(3).press("Enter")
                else:
                    choices.first.tap(position={"x": 20, "y": 25})
            page.go_back()
        taps = page.evaluate("() => taps")
        moves = page.evaluate("() => performance.getEntriesByName('bot-move').map(m => m.duration)")
    delays = [tap["ms"] for tap in taps]
    flying = sum(tap["flying"] for tap in taps)
    row("Tapped cards in flight in the next frame", f"{flying} of {len(taps)}")
    row("Tap to that frame", f"median {median(delays):.0f} ms, slowest {max(delays):.0f} ms")
    spread = f"median {median(moves):.0f} ms, p99 {quantiles(moves, n=100)[-1]:.0f} ms"
    row(f"A move of `expert`, over {len(moves)}", spread)


def coach(url: str, profile: str) -> None:
    """A hint for every move of a five-deal match of each game, and then its review."""
    hints, reviews = [], []
    for rules in map(Rules.parse, ("callbreak", "spades,deals=5,target=none")):
        game = rules.game
        with visit(profile) as page:
            settings = json.dumps({"rules": {game: {"game": game, "values": rules.values}}})
            page.add_init_script(f"localStorage.setItem('hukum.settings', {settings!r}); {HURRY}")
            page.goto(url)
            page.get_by_role("button", name=f"Play {game}").tap()
            for step in range(5 * 15 - 1):
                if step % 15 == 14:
                    page.get_by_role("button", name="Next deal").tap()
                    continue
                page.locator(".table-tools .hint[aria-disabled=false]").tap()
                page.locator(".hinted, .picked").press("Enter")
            page.get_by_role("button", name="Review").tap()
            page.wait_for_function("() => performance.getEntriesByName('review')[0]", polling=250)
            times = "(name) => performance.getEntriesByName(name).map((m) => m.startTime)"
            asked, shown = (page.evaluate(times, f"hint-{name}") for name in ("asked", "shown"))
            hints += [end - start for start, end in zip(asked, shown, strict=True)]
            reviews.append(
                page.evaluate("() => performance.getEntriesByName('review')[0].duration")
            )
    row(f"A hint, over {len(hints)}", f"median {median(hints):.0f} ms, slowest {max(hints):.0f} ms")
    row("Review of five deals: Callbreak, Spades", ", ".join(f"{t / 1e3:.1f} s" for t in reviews))


def history(url: str, profile: str) -> None:
    """Start-up before and after the store is filled with copies of one match, and History then."""
    match = Match.new(Rules.parse("callbreak"), seed=1)
    while not match.is_over:
        match = match.play(match.legal_moves()[0])
    record = to_record(match) | {"players": [{"name": "", "bot": "strong"}] * 4}
    for count in (0, STORED):
        with visit(profile) as page:
            page.goto(url)
            page.wait_for_function("async () => (await indexedDB.databases()).length")
            page.evaluate(FILL, [count, json.dumps(record), summarise(record, 0)])
        visits = []
        for _ in range(3):
            with visit(profile) as page:
                visits.append(load(page, url + "?play"))
        row(f"With {count} stored matches: home usable", seconds([t["home"] for t in visits]))
        row(f"With {count} stored matches: cards", seconds([t["cards"] for t in visits]))
    with visit(profile) as page:
        page.goto(url + "#/history")
        page.get_by_role("button", name="Show more").wait_for()
        row(
            f"History opens with {STORED}",
            f"{page.evaluate('() => performance.now()') / 1e3:.1f} s",
        )


def main(parts: list[str]) -> None:
    print("| Figure | Measured |\n| --- | --- |")
    with serving() as port, tempfile.TemporaryDirectory() as profile:
        url = f"http://127.0.0.1:{port}/"
        with visit(profile) as page:
            page.goto(url)
            page.get_by_text("Ready to play offline").wait_for()
        work = {
            "sizes": lambda: sizes(url),
            "return": lambda: return_visits(url, profile, 1),
            "slowed": lambda: return_visits(url, profile, 4),
            "first": lambda: first_visit(port),
            "play": lambda: play(url, profile),
            "coach": lambda: coach(url, profile),
            "history": lambda: history(url, profile),
        }
        if unknown := set(parts) - set(work):
            sys.exit(f"there is no part {unknown.pop()!r}: choose from {', '.join(work)}")
        for part in parts or work:
            work[part]()


if __name__ == "__main__":
    main(sys.argv[1:])

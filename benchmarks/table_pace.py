"""A deal of each game with a new player's settings: its taps, the table's own time, and its frames.

python -m benchmarks.table_pace [SLOWING ...]

Each slowing takes two deals in real time. The usual ones are 1 and 4. Run it on an idle machine.
"""

import sys
import tempfile
from statistics import quantiles

from playwright.sync_api import Page

from benchmarks.browser_speed import row, serving, visit
from benchmarks.slowness import slowed_renderers

CHOICES = "[data-card][aria-disabled=false], .numbers button, [role=dialog] .primary"

# The table's own time is that of every frame in which the player has nothing to press.
WATCH = """(choices) => {
  const deal = (window.deal = { taps: 0, frames: [] });
  addEventListener("click", () => deal.taps++, true);
  let [last, waits] = [0, true];
  requestAnimationFrame(function look(now) {
    if (!waits) deal.frames.push(now - last);
    [last, waits] = [now, !!document.querySelector(choices)];
    requestAnimationFrame(look);
  });
}"""


def play_deal(page: Page) -> None:
    """By touch, from the first bid pad to the next, taking no claim."""
    page.locator(".numbers button").nth(3).tap()
    page.get_by_role("button", name="Confirm").tap()
    page.locator(".numbers").wait_for(state="detached")
    while page.locator(CHOICES).first.get_attribute("data-card"):
        page.locator(CHOICES).first.tap(position={"x": 20, "y": 25})
    page.get_by_role("button", name="Next deal").tap()
    page.locator(".numbers").wait_for()


def measure(url: str, game: str, slowing: int) -> None:
    with tempfile.TemporaryDirectory() as profile, visit(profile) as page:
        page.goto(url)
        page.get_by_text("Ready to play offline").wait_for()
        page.get_by_role("button", name=f"Play {game}").tap()
        page.wait_for_function("() => performance.getEntriesByName('python-ready')[0]")
        page.locator(".numbers").wait_for()
        page.evaluate(WATCH, CHOICES)
        with slowed_renderers(slowing):
            play_deal(page)
        deal = page.evaluate("() => deal")
    frames, seconds = deal["frames"], sum(deal["frames"]) / 1000
    row(
        game if slowing == 1 else f"{game}, slowed {slowing} times",
        f"{deal['taps']} taps, {seconds:.1f} s, {len(frames) / seconds:.0f} frames a second, "
        f"95% of them within {quantiles(frames, n=20)[-1]:.0f} ms",
    )


def main(slowings: list[int]) -> None:
    print("| A deal of | Measured |\n| --- | --- |")
    with serving() as port:
        for slowing in slowings:
            for game in ("Callbreak", "Spades"):
                measure(f"http://127.0.0.1:{port}/", game, slowing)


if __name__ == "__main__":
    main([int(word) for word in sys.argv[1:]] or [1, 4])

"""Looks for overlaps and cut text, by taking one page through every size and language."""

from pathlib import Path

from tests.browser.player import SIZES

FAULTS = Path(__file__).with_suffix(".js").read_text("utf-8")
LANGUAGES = ("en", "ne", "hi", "bn")
# A page that scrolls cares little for its height, so these stand for the other sizes.
EXTREMES = ("portrait under the browser's bars", "landscape under the browser's bars", "desktop")

# As if another tab had changed the settings.
CHANGE_SETTINGS = """(changes) => {
  const key = "hukum.settings";
  const before = JSON.parse(localStorage[key]);
  localStorage[key] = JSON.stringify({ ...before, ...changes });
  dispatchEvent(new StorageEvent("storage", { key }));
  return before;
}"""


def change_settings(page, **changes):
    """Returns the settings as they were."""
    return page.evaluate(CHANGE_SETTINGS, changes)


def wait_for_language(page, language):
    page.wait_for_function("(code) => document.documentElement.lang === code", arg=language)


def layout_faults(page):
    return page.evaluate(FAULTS)


def faults_everywhere(page, find=layout_faults, sizes=EXTREMES):
    """Each fault that `find` reports, with where it was seen. The page is left as it was."""
    found = {}
    size, spoken = page.viewport_size, page.evaluate("() => document.documentElement.lang")
    chosen = change_settings(page)["language"]
    for language in LANGUAGES:
        change_settings(page, language=language)
        wait_for_language(page, language)
        for name in sizes:
            page.set_viewport_size(SIZES[name])
            for fault in find(page):
                found.setdefault(fault, []).append(
                    "{} {width}x{height}".format(language, **SIZES[name])
                )
    change_settings(page, language=chosen)
    wait_for_language(page, spoken)
    page.set_viewport_size(size)
    return [f"{fault}: {', '.join(places)}" for fault, places in found.items()]

"""Puts a chosen position in the browser's store, and sits down at it."""

import json

from hukum.table import to_save, update_for
from hukum.table.messages import PROTOCOL
from tests.browser.player import PUT_TABLE
from tests.server.processes import wait_until


def stored_table(table, **changes):
    return {
        "id": table.id,
        "version": table.version,
        "updated": 1,
        "over": table.match.is_over,
        "save": json.dumps(to_save(table)),
        "update": json.dumps(update_for(table, 0)),
        "protocol": PROTOCOL,
        **changes,
    }


def resume(player, table, **changes):
    page = player.page
    wait_until(lambda: page.evaluate("() => indexedDB.databases()"), "the browser's database")
    page.evaluate("() => (location.hash = '')")
    page.locator(".home").wait_for()
    page.evaluate(PUT_TABLE, stored_table(table, **changes))
    page.evaluate("(id) => (location.hash = `/play/${id}`)", table.id)
    return player

"""Jokers, blind nil with its exchange, and a deal thrown in, as people play them."""

import json
import re

from playwright.sync_api import expect

from hukum.game.record import from_record
from tests.browser.online.company import play_to_the_end, sees, to_move
from tests.browser.saves import resume
from tests.browser.server import HUKUM, Server
from tests.browser.test_looks import check_access, check_table, table_faults
from tests.server.processes import Hukum, wait_until
from tests.server.visitor import Site
from tests.table.tables import open_table, played

# Keeps all that the bid pad's place has shown, however briefly.
WATCH_PAD = """() => {
  window.pads = "";
  const note = () => (pads += document.querySelector(".table-pad")?.textContent);
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
}"""


def test_a_joker_deal_is_played_and_reviewed_offline(new_player, tmp_path):
    with Server(HUKUM, tmp_path) as server:
        player = new_player(server.url)
        player.wait_until_offline_ready()
    page = player.page
    page.reload()
    # Seat 0 bids last, after its partner's 1, and holds the little joker and the 2♦.
    resume(player, played(open_table("spades-jokers,deals=1", seed=4, dealer=0), 3, 1, 3))
    player.button("Bid 2").tap(force=True)
    expect(player.message).to_contain_text("you must bid 3 or more")
    player.button("Bid 4").tap()
    expect(page.get_by_role("toolbar")).to_contain_text("Hatti bid 1 Team total: 5")
    # In English only, since the other languages' fonts are stored for those who have chosen them.
    assert table_faults(page) == []
    check_access(page)
    player.button("Confirm 4 tricks").tap()

    player.wait_for_turn()
    assert player.names(player.cards)[:2] == ["little joker", "2 of diamonds"]
    expect(player.card("2 of diamonds")).to_have_accessible_description(re.compile("^promoted"))
    page.keyboard.press("1")
    sees(player, "spades: little joker, 2 of diamonds")
    player.finish_deal()
    (stored,) = player.stored("records")
    assert from_record(json.loads(stored["record"])).deal.board.bids == (4, 3, 1, 3)

    player.button("Review").tap()
    page.get_by_role("radio", name="Move by move").check()
    expect(page.get_by_role("img", name="You: little joker, 2 of diamonds")).to_be_visible()

    resume(player, played(open_table("callbreak,min_total=9", dealer=0), 1, 2, 2))
    player.button("Call 2").wait_for()
    before = player.names(player.cards)
    page.evaluate(WATCH_PAD)
    player.button("Call 2").press("Enter")
    expect(player.message).to_contain_text("New cards.")
    assert "1 + 2 + 2 + 2 = 7 The calls add up to less than 9" in page.evaluate("() => pads")
    assert player.names(player.cards) != before


def test_two_people_exchange_cards_after_a_blind_nil_through_a_reload(new_player, tmp_path):
    with Hukum(tmp_path, "--away-seconds", "600") as server, Site(server) as site:
        (founder,) = site.lobby(1, "spades-partners,blind_nil=always,deals=1")
        partners = [new_player(f"{server.url}/t/{founder.code}") for _ in range(2)]
        for player, name in zip(partners, ("Sita", "Ram"), strict=True):
            player.page.get_by_label("Your name").fill(name)
            player.button("Sit down").tap()
            player.button("Leave table").wait_for()
        founder.do("swap", seat=2, other=3)
        founder.until(lambda: all(each["shuffled"] for each in founder.room["people"] if each))
        founder.do("start")
        founder.do("leave")

        blind = to_move(partners)
        (partner,) = (each for each in partners if each is not blind)
        blind.page.reload()
        for player in partners:
            expect(player.hand.get_by_role("img", name="face down")).to_be_visible()
            expect(player.cards).to_have_count(0)
        expect(blind.button("Look at your cards")).to_be_visible()
        check_table(blind)
        blind.button("Bid blind nil").tap()
        expect(partner.page.get_by_role("img", name="bid blind nil")).to_be_visible()
        partner.move(4)

        expect(blind.message).to_have_text(re.compile(r"^Give \w+ 2 cards$"))
        given = blind.names(blind.cards)[:2]
        blind.card(given[0]).press("Enter")
        expect(partner.cards).to_have_count(14)
        blind.page.reload()
        expect(blind.message).to_have_text(re.compile(r"^Give \w+ 1 card$"))
        blind.card(given[1]).press("Enter")
        expect(partner.cards).to_have_count(15)
        partner.page.reload()
        for card in given:
            expect(partner.card(card)).to_have_accessible_description(re.compile("^from "))
        kept = next(card for card in partner.names(partner.cards) if card not in given)
        for card in (given[0], kept):
            partner.card(card).and_(partner.playable).press("Enter")
        expect(blind.card(kept)).to_be_visible()
        assert set(given) & set(blind.names(blind.cards)) == {given[0]}

        play_to_the_end(partners)
        sees(blind, re.compile("your blind nil (held|took)"))
        for player in partners:
            sees(player, "Deal checked: fair, with your randomness")
        (stored,) = wait_until(lambda: blind.stored("records"), "the record")
        assert len(from_record(json.loads(stored["record"])).deal.passed) == 4
        for player in partners:
            player.page.close()

import json

from playwright.sync_api import expect


def rules_in_play(player):
    player.wait_for_turn()
    latest = max(player.stored("tables"), key=lambda table: table["updated"])
    return json.loads(latest["save"])["rules"]


def test_the_switch_on_home_gives_partners(new_player, server):
    player = new_player(server.url)
    player.page.get_by_role("switch", name="Partners").check()
    player.button("Play Spades").tap()
    assert rules_in_play(player) == "spades-partners"
    expect(player.page.get_by_role("img", name="Hatti, Partner")).to_be_visible()


def test_house_rules_and_the_name_are_used_and_remembered(new_player, server):
    player = new_player(server.url)
    page = player.page
    player.button("Set-up").tap()
    page.get_by_label("Your name").fill("<b>सीता</b>")
    page.get_by_role("radio", name="Call Bridge").check()
    page.get_by_role("radio", name="Deal again if a hand").check()
    player.button("Deals: less").tap()
    player.button("Start").tap()
    assert rules_in_play(player) == "call-bridge,deals=4,redeal=weak"
    expect(page.get_by_text("<b>सीता</b>", exact=True)).to_be_visible()

    page.goto(server.url)
    player.button("Play Callbreak").tap()
    assert rules_in_play(player) == "call-bridge,deals=4,redeal=weak"


def test_a_number_out_of_range_is_refused_with_the_range(new_player, server):
    player = new_player(server.url + "#/setup")
    field = player.page.get_by_role("textbox", name="Lowest call")
    for typed in ("9", "two", "1.5", ""):
        field.fill(typed)
        field.press("Enter")
        expect(player.page.get_by_role("alert")).to_contain_text("from 1 to 8")
        expect(field).to_have_value("1")

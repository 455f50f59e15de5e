import json

from playwright.sync_api import expect

# What a phone would hand to its share sheet.
SHARE = "navigator.share = async ({ url }) => void (window.shared = url);"


def rules_in_play(player):
    player.wait_for_turn()
    latest = max(player.stored("tables"), key=lambda table: table["updated"])
    return json.loads(latest["save"])["rules"]


def radio(player, name):
    return player.page.get_by_role("radio", name=name).first


def number(player, name):
    return player.page.get_by_role("textbox", name=name, exact=True)


def test_the_switch_on_home_gives_partners_and_set_up_and_the_wording_follow(new_player, server):
    player = new_player(server.url)
    player.button("Settings").tap()
    player.page.get_by_role("switch", name="Say “books”").check()
    player.button("Back").tap()
    switch = player.page.get_by_role("switch", name="Partners")
    switch.check()
    player.button("Set-up").tap()
    expect(radio(player, "Partner Spades")).to_be_checked()
    player.button("Bag limit: less").tap()
    player.button("Back").tap()
    expect(switch).to_be_checked()
    player.button("Play Spades").tap()
    assert rules_in_play(player) == "spades-partners,bag_limit=9"
    expect(player.page.get_by_role("img", name="Hatti, Partner")).to_be_visible()

    player.button("Rules in force").tap()
    expect(player.page.get_by_text("Bid how many of the 13 books")).to_be_visible()
    player.page.goto(server.url + "#/help/callbreak")
    expect(player.page.get_by_text("those four cards are a trick")).to_be_visible()
    radio(player, "Spades").check()
    expect(player.page.get_by_text("those four cards are a book")).to_be_visible()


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


def test_looking_at_another_game_leaves_house_rules_alone(new_player, server):
    player = new_player(server.url + "#/setup")
    player.button("Deals: less").tap()
    radio(player, "Call Bridge").check()
    radio(player, "Callbreak").check()
    expect(number(player, "Deals")).to_have_value("4")


def test_changing_sides_leaves_the_other_spades_game_alone(new_player, server):
    player = new_player(server.url + "#/setup")
    radio(player, "Partner Spades").check()
    player.button("Target score: less").tap()
    radio(player, "Spades").check()
    player.page.get_by_role("group", name="Sides").get_by_role("radio").last.click()
    radio(player, "Partner Spades").check()
    expect(number(player, "Target score")).to_have_value("450")


def test_a_rule_never_changes_which_game_is_being_edited(new_player, server):
    player = new_player(server.url + "#/setup")
    for name in ("You may play any card", "Any card of the suit", "One extra is", "Score 13"):
        radio(player, name).check()
    expect(radio(player, "Callbreak")).to_be_checked()
    player.button("Reset").tap()
    expect(radio(player, "You must still play a spade")).to_be_checked()
    player.button("Bring them back").tap()
    expect(radio(player, "Score 13")).to_be_checked()


def test_a_number_out_of_range_is_refused_with_the_range_and_holds_up_start(new_player, server):
    player = new_player(server.url + "#/setup")
    field = number(player, "Lowest call")
    for typed in ("9", "two", "1.5", ""):
        field.fill(typed)
        field.press("Enter")
        expect(player.page.get_by_role("alert")).to_contain_text("from 1 to 8")
        expect(field).to_have_value("1")
    field.fill("20")
    player.button("Start").tap()
    expect(field).to_be_focused()
    expect(player.page.get_by_role("alert")).to_be_in_viewport()
    player.button("Keep 1").tap()

    # As on an iPhone, where the field keeps the focus.
    number(player, "Deals").fill("2")
    player.button("Start").dispatch_event("click")
    assert rules_in_play(player) == "callbreak,deals=2"


def test_rules_say_what_they_need_and_are_named_and_shared(new_player, server):
    sender = new_player(server.url + "#/setup", script=SHARE)
    page = sender.page
    page.get_by_role("switch", name="Target score").check()
    sender.button("Allow 100").tap()
    expect(number(sender, "Deals")).to_have_value("100")

    radio(sender, "Joker Spades").check()
    expect(radio(sender, "Each plays alone Cannot go with “Board")).to_be_disabled()
    expect(page.get_by_role("group", name="Blind nil")).to_have_count(0)
    sender.button("Target score: less").tap()
    sender.button("Name these rules").tap()
    page.keyboard.type("<i>घर</i>\n")
    expect(radio(sender, "<i>घर</i>")).to_be_checked()
    sender.button("Share a link").tap()
    link = page.evaluate("shared")

    page.goto(link.replace("450", "300"))
    sender.button("Keep these rules").tap()
    expect(radio(sender, "<i>घर</i> (2)")).to_be_checked()
    expect(number(sender, "Target score")).to_have_value("300")
    sender.button("Delete").tap()
    sender.button("Yes, delete it").tap()
    radio(sender, "<i>घर</i>").check()
    expect(number(sender, "Target score")).to_have_value("450")

    page.goto(link[: link.index("450") + 2])
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")

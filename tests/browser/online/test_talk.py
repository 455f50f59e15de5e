"""Talk in the lobby and at the table."""

from playwright.sync_api import expect

from tests.browser.online.company import hides, sees


def test_talk_is_shown_until_it_is_muted(arrive, site):
    (host,) = site.lobby(1)
    # Nothing said fades, so that there is no race to see it.
    stay = "{ const t = setTimeout; setTimeout = (f, ms) => (ms === 4000 ? 0 : t(f, ms)); }"
    friend = arrive(f"{site.server.url}/t/{host.code}", "Friend", script=stay)
    host.until(lambda: host.room["people"][1] and host.room["people"][1]["shuffled"])
    host.do("write", text="<b>momo</b>?")
    friend.button("Talk").tap()
    friend.page.get_by_label("Your message").fill("हुन्छ")
    friend.button("Send").tap()
    lines = friend.page.get_by_role("log", name="Messages").locator("p")
    expect(lines).to_have_text(["Host: <b>momo</b>?", "Friend: हुन्छ"])
    friend.button("Close").tap()
    host.do("start")
    expect(friend.cards).to_have_count(13)
    host.do("say", saying="good-luck")
    sees(friend, "Host says: Good luck!")

    friend.button("Talk").tap()
    friend.page.get_by_role("switch", name="Mute").check()
    host.do("say", saying="oops")
    friend.button("Thanks").tap()
    assert host.next("said") == {"type": "said", "seat": 1, "saying": "thanks"}
    sees(friend, "Friend says: Thanks")
    hides(friend, "Oops!")

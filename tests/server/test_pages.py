"""What a crawler gets: the plain pages of rules, and the previews of links."""

import re
from html.parser import HTMLParser
from urllib.parse import urljoin
from xml.etree import ElementTree

import pytest

from hukum.server import limits
from hukum.server.webroot import NO_ADDRESS, write_site
from tests.server.events.entrants import Entrant
from tests.server.visitor import OPTIONS, Site

LANGUAGES = ["bn", "en", "hi", "ne"]
PAGES = [
    f"how-to-play/{code}/{game}.html" for code in LANGUAGES for game in ("callbreak", "spades")
]


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags = []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append({"tag": tag, **dict(attrs)})

    def having(self, **wanted):
        return [each for each in self.tags if wanted.items() <= each.items()]

    def preview(self, part):
        (tag,) = self.having(property=f"og:{part}")
        return tag["content"]


def preview_of(site, path):
    return Page(site.server.http.get(path, headers=site.headers).text).preview("title")


def test_the_sitemap_leads_to_each_games_rules_in_each_language(hukum):
    home = f"{hukum.url}/"
    (sitemap,) = re.findall("Sitemap: (.*)", hukum.http.get("/robots.txt").text)
    listed = [each[0].text for each in ElementTree.fromstring(hukum.http.get(sitemap).text)]
    assert listed == [home + path for path in ("", *PAGES)]
    titles = set()
    for address in listed[1:]:
        page, language = Page(hukum.http.get(address).text), address.split("/")[-2]
        titles.add(page.preview("title"))
        assert page.having(tag="html", lang=language)
        assert not page.having(tag="script")
        others = {each["hreflang"]: each["href"] for each in page.having(rel="alternate")}
        assert list(others) == [*LANGUAGES, "x-default"]
        assert others[language] == page.having(rel="canonical")[0]["href"] == address
        for link in [
            page.preview("image"),
            *(each["href"] for each in page.tags if "href" in each),
        ]:
            assert hukum.http.head(urljoin(address, link)).status_code == 200
    assert len(titles) == len(PAGES)


@pytest.mark.parametrize("address", [None, "https://cards.example/hukum"])
def test_a_static_site_has_its_own_address_or_else_relative_links(tmp_path, address):
    write_site(tmp_path, address=address)
    texts = [path.read_text() for path in tmp_path.rglob("*") if path.suffix in (".html", ".xml")]
    assert not any(NO_ADDRESS in text for text in texts)
    assert (
        (tmp_path / "sitemap.xml").exists() == (tmp_path / "robots.txt").exists() == bool(address)
    )
    picture = Page((tmp_path / PAGES[0]).read_text()).preview("image")
    assert picture == f"{address or '../..'}/preview.jpg"


def test_an_invitation_names_its_game_and_its_host_as_text(hukum):
    with Site(hukum) as site:
        name = r'"><b>\1 & Co'
        code = site.post("/api/tables", rules="whiz", name=name, options=OPTIONS).json()["code"]
        assert preview_of(site, f"/t/{code}") == f"{name} invites you to play Whiz"
        event = Entrant(site, "Sita").create(title="Tihar").event["code"]
        assert preview_of(site, f"/e/{event}") == "Tihar · Sita invites you to play Callbreak"
        assert preview_of(site, "/t/%00") == preview_of(site, "/")


def test_an_address_that_guesses_codes_gets_no_more_previews(hukum):
    with Site(hukum, "192.0.2.77") as guesser, Site(hukum, "192.0.2.78") as friend:
        path = f"/t/{friend.create()['code']}"
        for wrong in range(limits.WRONG_CODES.burst + 5):
            preview_of(guesser, f"/t/{wrong}")
        assert preview_of(guesser, path) == preview_of(guesser, "/") != preview_of(friend, path)

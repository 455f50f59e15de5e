"""What the words over a column, or beside a row, say about its figures."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from hukum.game.sheet_csv import FORMULA
from hukum.sheets.cells import number

# In English, in Nepali, Hindi and Bengali, and in those as they are typed in Latin letters.
_WORDS = {
    "deal": "deal deals round rounds rnd rd राउन्ड राउण्ड राउंड राउन्ड् चरण बाजी बाज़ी दौर রাউন্ড দান baji",
    "game": "game games hand गेम खेल গেম খেলা",
    "player": "player players name names who खेलाडी खेलाडीको खिलाड़ी खिलाडी नाम "
    "খেলোয়াড় খেলোয়াড়ের নাম kheladi khiladi naam",
    "team": "team teams side pair partners partnership टिम टीम टोली जोडी जोड़ी দল টিম জুটি jodi",
    "partner": "partner साथी সঙ্গী",
    "seat": "seat",
    "call": "call calls called bid bids declared predicted "
    "contract कल कॉल काल बोली बोलियाँ बोलेको কল ডাক বিড boli",
    "won": "won win wins trick tricks book books hands taken took got actual achieved "
    "हात हाथ ट्रिक जितेका जितेको जीते जीता बने পিট পাওয়া জেতা ট্রিক পিঠ haat haath hath",
    "made": "made make",
    "score": "score scores scored point points pts result अंक अङ्क स्कोर पोइन्ट पॉइंट স্কোর পয়েন্ট",
    "total": "total totals subtotal sum running cumulative far final overall balance "
    "जम्मा कुल योग जोड़ टोटल মোট সর্বমোট টোটাল jamma",
    "nil": "nil निल নিল",
    "blind": "blind ब्लाइन्ड ब्लाइंड ব্লাইন্ড",
    "penalty": "penalty penalties bonus जरिवाना जुर्माना জরিমানা",
    "dealer": "dealer dealt डिलर डीलर बाँड्ने ডিলার",
    "rules": "rules नियम নিয়ম",
    "place": "place rank ranking rankings position pos standing standings results leaderboard "
    "winner winners summary स्थान रैंकिंग रैंक नतिजा नतीजा विजेता অবস্থান স্থান ফলাফল বিজয়ী",
    "other": "bag bags sandbags overtrick overtricks extra ot date time note notes comment "
    "comments remark remarks check average avg mean diff difference target id "
    "ब्याग बैग बढी अतिरिक्त मिति तारीख कैफियत ব্যাগ ওভারট্রিক তারিখ মন্তব্য",
    "filler": "no num number amount count nr of the s so grand this per after by st nd th "
    "नं नम्बर संख्या को का की के हुए নং সংখ্যা",
}
_KINDS = {normalize("NFKC", word): kind for kind, words in _WORDS.items() for word in words.split()}
_COUNTED = ("call", "won", "made")
_LETTERS = {"c": "call", "b": "call", "w": "won", "t": "won", "s": "score", "p": "score"}
_ORDINALS = (
    "i ii iii iv v vi vii viii ix x",
    "first second third fourth fifth sixth seventh eighth ninth tenth",
    "one two three four five six seven eight nine ten",
    "पहिलो दोस्रो तेस्रो चौथो पाँचौं",
    "पहला दूसरा तीसरा चौथा पाँचवाँ",
    "প্রথম দ্বিতীয় তৃতীয় চতুর্থ পঞ্চম",
)
_NUMBERS = {
    normalize("NFKC", word): place
    for words in _ORDINALS
    for place, word in enumerate(words.split(), start=1)
}
# Not \w, which leaves out the vowel signs of Indic scripts.
_TOKEN = re.compile(r"\d+|[A-Z]?[a-z]+(?=[A-Z])|[^\s\d_/\\()\[\]:;,.#&+|*?!='’–—-]+")
_DEAL = re.compile(r"(?i)'?[rdhg#]? ?(\d{1,6})(?:[.,]0*|\)|म|ম|য়|র্থ)?")

FIGURES = ("call", "won", "call/won", "won/call", "score", "total", "nil", "blind", "penalty")
"""The kinds of label that have a player's figures under them."""


class Label(NamedTuple):
    """`Asha's bid` has a name and a kind, `Round 2` a deal, and `Round` only a kind."""

    kind: str = ""
    name: str = ""
    deal: int | None = None
    is_loose: bool = False
    """Its word has other meanings too, so a plainer heading of the same kind is preferred."""


@lru_cache(8192)
def label(cell: str) -> Label:
    if found := _DEAL.fullmatch(cell):
        return Label(deal=int(found[1]))
    if (value := number(cell)) and value > 0 and value == int(value):
        return Label(deal=int(value))
    tokens = list(_TOKEN.finditer(cell))
    words = [key(token[0]) for token in tokens]
    kinds = [_KINDS.get(word, "") for word in words]
    if re.match(r"(?i)[rdhg]\d", cell):
        kinds[0] = "deal"
    numbers = [int(w) if w.isdecimal() else _NUMBERS.get(w) for w in words]
    unknown = [n for kind, n in zip(kinds, numbers, strict=True) if not kind]
    if not unknown:
        # "Extra round" is no note to be passed over.
        is_known = set(kinds) - {"filler"} and not ("extra" in words and "deal" in kinds)
        return _of_kinds(kinds, "/" in cell) if is_known else Label(name=cell)
    if len(unknown) == 1 and unknown[0] is not None and not {"player", "team"} & set(kinds):
        kind = _of_kinds(kinds, "/" in cell).kind
        return Label("" if kind == "deal" else kind, deal=unknown[0])

    named = [at for at, kind in enumerate(kinds) if kind in ("", "player", "team")]
    around = kinds[: named[0]] + kinds[named[-1] + 1 :]
    kind = _of_kinds(["won" if each == "game" else each for each in around], "/" in cell).kind
    if kind in ("", "deal"):
        return Label(name=cell)
    name = cell[tokens[named[0]].start() : tokens[named[-1]].end()]
    name += ")" * (name.count("(") > name.count(")"))
    return Label(kind, name.removesuffix("को").removesuffix("ले"))


def _of_kinds(kinds: list[str], has_slash: bool) -> Label:
    has, is_loose = set(kinds), "team" in kinds
    for kind in ("dealer", "partner", "seat", "penalty", "other", "place", "blind", "nil"):
        if kind in has:
            return Label(kind)
    counted = list(dict.fromkeys("won" if k == "made" else k for k in kinds if k in _COUNTED))
    if counted and "total" in has:
        return Label(counted[0], is_loose=True)
    if len(counted) == 2:
        return Label("/".join(counted) if has_slash else "call")
    if counted:
        return Label(counted[0], is_loose=is_loose or not has & {"call", "won"})
    for kind in ("total", "score", "rules", "deal", "team", "player"):
        if kind in has:
            return Label(kind)
    return Label("deal", is_loose=True) if "game" in has else Label()


def under_a_name(cell: str) -> Label:
    """Where a name cannot stand, a letter is enough: `B` and `T`, for bid and tricks."""
    return Label(_LETTERS[cell.lower()]) if cell.lower() in _LETTERS else label(cell)


def name_in(cell: str) -> str:
    return cell.removeprefix("'") if FORMULA.match(cell) else cell


def key(name: str) -> str:
    """Alike for the spellings that mean the same player."""
    return normalize("NFKC", name).casefold()

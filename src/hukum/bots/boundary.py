"""The one description of all that crosses between Python and the kernel.

kernel/build.py writes its constants and structures as `boundary.h`. Points are in tricks of
contract there: making a bid of four is worth 4 in both games.
"""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypeAlias
from zlib import crc32

from hukum.bots.structures import C, declare

SEATS, SUITS, TRICKS = 4, 4, 13
SUIT_BITS = 16
"""A card's number is 16 times its suit's, plus its place from the top of that suit."""
CARD_NUMBERS = SUITS * SUIT_BITS
MOST_HELD = TRICKS + 2
"""By the partner of a blind bidder, halfway through their exchange."""

BIDS = TRICKS + 1
BLIND, LOOK = BIDS, BIDS + 1
"""The two moves of the bidding that are not bids."""
NO_CARD = -1
"""It also stands for a card that the other side has passed."""
MOVES = 2 * SEATS + 2 * SEATS + SEATS * TRICKS
"""At most: two each in the bidding, two each in the exchanges, and the tricks."""

BLIND_NIL = 2 * TRICKS + 1
CONTRACTS, TOTALS = BLIND_NIL + 1, TRICKS + 1
"""The tables of `Stakes` have a row for a nil, each contract of a side, and a blind nil."""

MOST_PLAYED_OUT = 96

INPUTS_VERSION = 2
"""Raised with any change to what the networks see, in kernel/inputs.c."""
BIDDER_WORDS, PLAYER_WORDS, CRITIC_WORDS = 3, 7, 8
FIRST_BIDDER_INPUTS, FIRST_PLAYER_INPUTS, FIRST_CRITIC_INPUTS = 177, 431, 501
"""How many inputs each network had in version 1. Its weights for any others are ignored."""
OUTPUTS, TERMS = 64, 4
CRITIC_STRIDE = OUTPUTS // SEATS

Cards: TypeAlias = Annotated[int, C("uint64_t")]
Address: TypeAlias = Annotated[int, C("uint64_t")]
BySeat: TypeAlias = Annotated[Sequence[float], C("float", (SEATS,))]
ByCard: TypeAlias = Annotated[Sequence[float], C("float", (CARD_NUMBERS,))]
Table: TypeAlias = Annotated[bytes, C("float", (SEATS, CONTRACTS, TOTALS))]


class Rules(NamedTuple):
    deck: Cards
    must_beat: bool
    """When following suit."""
    must_cut: bool
    """When out of the suit led, with a spade that wins."""
    must_undertrump: bool
    """And even with one that does not."""
    spade_lead: int
    """0 at any time, 1 after the first trick, 2 once broken."""
    partners: bool
    redeal_weak: bool
    min_bid: int
    max_bid: int
    legal_bids: Annotated[Sequence[int], C("uint16_t", (SUIT_BITS + 1, BIDS + 1))]
    """A bit for each bid, by the spades held and by one more than the partner's bid."""
    exchanged: int
    """The cards that a blind bidder gives, and gets back."""
    least_total: Annotated[Sequence[int], C("int32_t", (3,))]
    """Of the four bids, by the number of times that the deal has been thrown in."""


class Stakes(NamedTuple):
    """What a deal's tricks are worth. The kernel knows no scoring rule: Python fills these."""

    rules: Rules
    points: Table
    bag_cost: Table
    """The change in what the bag will cost in later deals."""
    making: Annotated[Sequence[int], C("uint16_t", (CONTRACTS,))]
    """A bit for each total of tricks that makes the contract."""


class Standing(NamedTuple):
    """The match before this deal."""

    score: BySeat
    bag_debt: BySeat
    """What the bags already held are expected to cost."""
    target: float
    floor: float
    """Infinite where there is none."""
    deals_left: float
    """After this one, at most."""
    pace: float
    """What the leader gains in a deal."""
    spread: float
    """The lead that multiplies the odds by e, with one deal to come."""
    edge_weight: float
    """What a point of edge is worth beside the chance of winning."""


class Position(NamedTuple):
    """All that the kernel is ever told about a real deal: one hand, and what its seat saw."""

    hand: Cards
    """Of the seat to move, and empty while it is face down."""
    dealer: int
    offered: int
    """A bit for each seat that was dealt its cards face down."""
    thrown: int
    move_count: int
    moves: Annotated[Sequence[int], C("int8_t", (MOVES,))]


class Belief(NamedTuple):
    """The others are read as a blurred copy of the model who sometimes move at random, so that
    no odd move can rule out the truth."""

    dealt: int
    """The most deals with which a round begins."""
    kept_by_bids: int
    kept_by_play: int
    """How many it aims to end with, before the first card and after it."""
    bid_temperature: float
    play_temperature: float
    odd_share: float
    exact_share: float
    """The chance that a bid comes from a good player, and so is hardly blurred."""


class Effort(NamedTuple):
    seed: Annotated[int, C("uint32_t")]
    work: int
    """In network evaluations. With none, the answer is the network's alone."""
    every_move: bool
    """Try even the moves that the network rules out, and never stop early."""
    tricks_ahead: int
    tricks_after_bid: int
    trust: float
    """The standard errors of doubt that it takes to overturn a factor of e in the prior."""
    belief: Belief


class Option(NamedTuple):
    """`engine.Option` explains the figures."""

    equals: Cards
    move: int
    worlds: int
    prior: float
    worth: float
    error: float
    win: float
    edge: float
    made: float


class Answer(NamedTuple):
    size: int
    chosen: int
    luck: float
    work_done: int
    options: Annotated[Sequence[Option], C(Option, (MOST_HELD,))]


class Tally(NamedTuple):
    """`engine.Tally` explains the figures."""

    points: float
    tricks: float
    wins: ByCard
    cuts: ByCard


class Rivals(NamedTuple):
    moves: Annotated[Sequence[int], C("int32_t", (2,))]
    seed: Annotated[int, C("uint32_t")]
    strict: bool
    """Play one more of the last tricks exactly than the search does."""
    belief: Belief


class Prospect(NamedTuple):
    """A deal's result, blended with the critic's forecasts on the way to it."""

    win: float
    """Our side's chance of the match."""
    made: BySeat
    """The chance that the seat makes its nil, or else that its side makes its contract."""
    overtricks: BySeat
    contract: BySeat
    """The points for the contract or the nil itself. A side's are the sum of its seats'."""
    extra: BySeat
    """Those for overtricks, less what bags will cost."""


class Ending(NamedTuple):
    """`playouts.Ending` explains the figures. `BLIND` is a bid here."""

    takers: Cards
    bids: Annotated[Sequence[int], C("int8_t", (SEATS,))]
    won: Annotated[Sequence[int], C("int8_t", (SEATS,))]
    cuts: Annotated[Sequence[int], C("int8_t", (SEATS,))]
    win: float
    taker_now: int
    prospect: Prospect


class PlayOuts(NamedTuple):
    size: int
    work_done: int
    weights: Annotated[Sequence[float], C("double", (MOST_PLAYED_OUT,))]
    endings: Annotated[Sequence[Ending], C(Ending, (2 * MOST_PLAYED_OUT,))]
    """For each deal, after the one move and then after the other."""


class Hands(NamedTuple):
    cards: Annotated[Sequence[int], C("uint64_t", (SEATS,))]


class Chances(NamedTuple):
    win: BySeat


# For hukum.training. Every move of a decision is tried on the same cards, so a lesson compares
# moves with the luck of the deal taken out.


class BidLesson(NamedTuple):
    bits: Annotated[Sequence[int], C("uint64_t", (BIDDER_WORDS,))]
    worth: Annotated[Sequence[float], C("float", (BIDS,))]
    tried: Annotated[Sequence[int], C("uint8_t", (BIDS,))]


class PlayLesson(NamedTuple):
    bits: Annotated[Sequence[int], C("uint64_t", (PLAYER_WORDS,))]
    terms: Annotated[Sequence[int], C("uint8_t", (TRICKS, TERMS))]
    worth: Annotated[Sequence[float], C("float", (TRICKS,))]
    choices: int


class CriticLesson(NamedTuple):
    bits: Annotated[Sequence[int], C("uint64_t", (CRITIC_WORDS,))]
    further: Annotated[Sequence[float], C("float", (SEATS, CRITIC_STRIDE))]
    tricks_left: int


class SelfPlay(NamedTuple):
    seed: Annotated[int, C("uint64_t")]
    deals: int
    stakes_count: int
    study_share: float
    """Of the card decisions, how many become lessons."""
    trace_decay: float
    """The lambda of TD(lambda), for each trick."""


class Harvest(NamedTuple):
    """What a round of self-play came to."""

    bid_lessons: int
    play_lessons: int
    critic_lessons: int
    bid_total: int
    nils: int
    contracts_made: int


# For hukum.envs.


class Games(NamedTuple):
    """The arrays have a row for each game. Those of bytes need 16 to spare at the end."""

    rules: Rules
    offered: int
    """A bit for each seat that is dealt its cards face down."""
    size: int
    action_count: int
    observation_size: int
    action_of: Annotated[Sequence[int], C("int8_t", (CARD_NUMBERS,))]
    card_of: Annotated[Sequence[int], C("int8_t", (SEATS * TRICKS,))]
    games: Address
    observations: Address
    masks: Address
    turns: Address
    actions: Address
    results: Address
    """The bids and then the tricks of a finished deal, for Python to score. `BLIND` is a bid."""
    dones: Address


def header() -> str:
    lines = ["// Written by kernel/build.py. Change hukum/bots/boundary.py, not this file."]
    lines += ["#pragma once", "#include <stdint.h>"]
    for name, value in globals().items():
        if name.isupper() and isinstance(value, int):
            lines.append(f"enum {{ {name} = {value} }};")
        elif isinstance(value, type) and value.__module__ == __name__:
            lines += declare(value)
    return "\n".join(lines)


def signature() -> int:
    """It covers every name and size, so a kernel built from another description is refused."""
    return crc32(header().encode()) >> 1

from hukum import Move, View


def play(view: View) -> Move:
    """Bid a trick for each ace and king, and win each trick as cheaply as possible."""
    if view.phase == "blind":
        return view.legal[1]  # The moves are "blind" and "look".
    deck, trick = view.rules.deck, view.trick
    if view.phase == "bidding":
        honours = sum(deck.rank(card) >= 13 for card in view.hand)
        bids = [bid for bid in view.rules.legal_bids if bid in view.legal]
        return min(bids, key=lambda bid: abs(bid - max(honours, 1)))
    cards = sorted((card for card in view.hand if card in view.legal), key=deck.rank)
    winners = [card for card in cards if trick.cards and deck.beats(card, trick.winning)]
    return (winners or cards)[0]

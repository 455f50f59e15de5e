from hukum import Move, View


def play(view: View) -> Move:
    """Bid a trick for each ace and king, and win each trick as cheaply as possible."""
    if view.board.is_bidding:
        honours = sum(card.rank >= 13 for card in view.hand)
        return min(view.rules.legal_bids, key=lambda bid: abs(bid - max(honours, 1)))
    cards = sorted((card for card in view.hand if card in view.legal), key=lambda card: card.rank)
    winners = [card for card in cards if view.trick.cards and card.beats(view.trick.winning)]
    return (winners or cards)[0]

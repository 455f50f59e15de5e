"""Callbreak and Spades: the rules, bots and tables."""

from hukum.game import Card, HukumError, Match, Move, Rules, View

__all__ = ["Card", "HukumError", "Match", "Move", "Rules", "View"]

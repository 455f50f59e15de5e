"""Plays bots against each other on paired deals and matches."""

"""Learns the bots' weights by self-play. It needs the `train` extra."""

"""Players that choose a move from one seat's view, and from nothing else."""

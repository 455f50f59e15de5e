"""The house rules that change bidding or scoring, a file to each."""

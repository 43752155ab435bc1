"""Looking ahead in any game of turns: minimax with alpha-beta pruning, over the small protocol in `tree`."""

"""The Arena in the window: choosing fighters, the match, and its replays."""

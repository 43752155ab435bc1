"""The course of a game, whichever game it is: its history, and checking that history against the rules."""

"""Network play, whichever game it is. docs/network.md describes the protocol and whom it trusts."""

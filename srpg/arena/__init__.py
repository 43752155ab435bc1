"""The Arena: fighters with crossbows, whose orders are carried out all at once. The rules are those of ClashJS."""

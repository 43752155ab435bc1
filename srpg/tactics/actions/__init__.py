"""One function for each command: it checks the command against a position, and returns the deed."""

"""Playing by typed commands: in a terminal, from a pipe, or on the command line inside the window."""

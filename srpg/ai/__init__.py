"""The agents that play tactics battles. They see only a view, never the dice."""

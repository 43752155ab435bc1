"""Bot files: each runs in a process of its own, within limits, and is told only its view."""

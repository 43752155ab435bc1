"""Drawing with Pillow. Nothing here needs a display."""

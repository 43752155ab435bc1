"""Battle effects. Each is a function that paints one frame, with the origin at the feet of the target."""

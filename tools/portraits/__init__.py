"""Head-and-shoulders portraits that blink and talk."""

"""Choreography: shared footwork and blows, and the style that each job makes of them."""

"""Swarm: warbands that roam a walled field in real time. A point or a velocity is a complex number, x + iy."""

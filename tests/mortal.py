"""Work for other processes, which must be able to import it."""

import os


def negate_but_die_once(marker, number):
    if number == 70 and not marker.exists():
        marker.touch()
        os._exit(1)
    return -number

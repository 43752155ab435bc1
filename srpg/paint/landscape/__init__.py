"""The ground of a battle as it is now: with the tiles that have changed, and upright however the view is turned."""

from srpg.paint.landscape.views import Landscape

__all__ = ["Landscape"]

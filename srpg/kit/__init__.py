"""`srpg new`: a small working campaign, and the Tiled project for editing it."""

from srpg.kit.folder import create_campaign

__all__ = ["create_campaign"]

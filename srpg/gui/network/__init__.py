"""Network play in the window."""

from srpg.gui.network.forms import JoinForm, host_match

__all__ = ["JoinForm", "host_match"]

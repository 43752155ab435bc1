"""`srpg check`: every fault in a level or a campaign, including those that merely make it unwinnable."""

from srpg.check.survey import Findings, check

__all__ = ["Findings", "check"]

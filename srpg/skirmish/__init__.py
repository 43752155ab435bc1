"""One-off wars: buying armies, and laying them out on any map."""

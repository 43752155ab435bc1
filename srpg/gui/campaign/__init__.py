"""Playing a campaign: everything between its battles."""

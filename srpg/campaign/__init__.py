"""A campaign: its plan, and an army's progress through it."""

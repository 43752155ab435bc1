"""The rules of a tactics battle."""

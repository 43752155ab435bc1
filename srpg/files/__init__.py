"""Reading and writing files: levels, tables, scripts, saves and settings."""

"""Friends at one table, each on a screen of their own."""

"""Friends at one table, each on their own screen."""

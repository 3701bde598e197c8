"""A player's usual table, tables of their own, and friends at one keyboard."""

"""What a screen is made of, and reading what a player types into one."""

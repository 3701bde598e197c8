"""The game in a browser: a JSON API, and a static page that only draws and asks."""

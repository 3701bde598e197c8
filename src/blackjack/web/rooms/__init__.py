"""Rooms over HTTP: their routes and streams."""

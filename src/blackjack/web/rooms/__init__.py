"""Rooms over HTTP: their routes, streams and clocks."""

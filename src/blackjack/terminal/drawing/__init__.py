"""The pictures that both terminal front ends draw."""

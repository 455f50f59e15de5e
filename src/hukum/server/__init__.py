"""The server host."""

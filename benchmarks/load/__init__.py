"""How much one server holds: `python -m benchmarks.load`. docs/hosting.md gives the method."""

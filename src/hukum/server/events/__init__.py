"""An evening's tournament: rounds of short matches at ordinary tables. See docs/events.md.

`state`, `machine`, `draw` and `standings` are pure. The rest stores an event and serves it.
"""

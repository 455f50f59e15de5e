"""Reads score sheets as people really keep them. The browser loads it when a file is opened.

Reading has two halves, which `reading` joins. `rows`, `header`, `table` and `standings` turn any
layout into figures that each have a deal and a player, and know no rules. `seating`, `deals`,
`scores` and `filling` make a sheet of those figures. docs/formats.md lists what is read.
"""

"""Holding someone's solver against the rules: its number, its trace or its picture."""

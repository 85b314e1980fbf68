"""Reading what a solver printed: its pictures, its traces and its numbers."""

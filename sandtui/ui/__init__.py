"""The Textual app. `playhead`, `playback` and `camera` are plain objects, which widgets draw."""

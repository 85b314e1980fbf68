"""What the app is doing, as plain objects. They are handed elapsed time, and need no Textual."""

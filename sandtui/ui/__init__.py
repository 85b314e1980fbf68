"""The Textual app. Widgets post messages, the main screen calls the state, and draws it."""

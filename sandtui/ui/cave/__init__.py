"""The widgets that draw the cave."""

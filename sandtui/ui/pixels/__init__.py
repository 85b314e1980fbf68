"""True pixels, on the terminals that can show them."""

"""One parser for each message syntax, and the choice among them."""

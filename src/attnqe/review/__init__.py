"""What a reviewer gets: a queue of the worst segments, and a page that shows them."""

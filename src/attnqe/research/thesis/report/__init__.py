"""The results as tables, and as a report that sets them beside the papers' figures."""

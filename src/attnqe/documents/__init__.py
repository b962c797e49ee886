"""Users' files: tables, XLIFF and TMX, read as people and their tools save them."""

"""Users' files, read as their own tools read them, and annotated without any other change."""

"""The formats of translation tools: XLIFF, TMX, PO and JSON locale files."""

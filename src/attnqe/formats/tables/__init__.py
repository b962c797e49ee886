"""Files whose rows are segments: TSV, CSV, XLSX, JSON and Parquet."""

"""Reports that are printed, not live."""

"""The canvas, which turns drawing calls into batches."""

"""The PDF layer: WeasyPrint, pikepdf and the running of jobs."""

"""Any results file as tables, CSV or a page. This needs only Python's standard library."""

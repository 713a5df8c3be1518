"""`tachos class`: one process, and one Session for each open page. No kernels."""

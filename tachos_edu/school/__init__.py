"""Class lists, join codes and results. The only importer of the database."""

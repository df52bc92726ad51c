"""Work that several checks share."""

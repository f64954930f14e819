"""Python generators, for scenarios that need a real algorithm, and the parts they share."""

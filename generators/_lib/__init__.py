"""The parts that scenarios are built from. Nothing here imports `framework`."""

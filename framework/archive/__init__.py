"""The records under `runs/`: the only truth, from which every state and page is derived."""

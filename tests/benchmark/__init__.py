"""`make bench`: the speed goals, each as a ratio within one run."""

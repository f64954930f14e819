"""Help for people who write tasks: a workspace, a first task, and the reference of parts."""

"""Prints each goal, and remembers those that were missed."""

missed = []


def goal(name, value, most):
    print(f"{'met   ' if value <= most else 'MISSED'} {name}: {value:.3g} (at most {most:.3g})")
    if value > most:
        missed.append(name)

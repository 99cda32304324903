#!/usr/bin/env python3
"""Writes kiwi.json: seeded random systems, with what kiwisolver (pip install kiwisolver) makes of them.

Solutions need not be unique, so the record has which required constraints were refused, and the error at each priority.
"""
import json
import random
from pathlib import Path

import kiwisolver

STRENGTHS = {1: 1.0, 2: 1e3, 3: 1e6}


def solve(count, constraints):
    variables = [kiwisolver.Variable() for _ in range(count)]
    solver = kiwisolver.Solver()
    for factors, constant, relation, priority in constraints:
        expression = sum(factor * variable for factor, variable in zip(factors, variables) if factor) + constant
        solver.addConstraint(kiwisolver.Constraint(expression, ["==", ">=", "<="][relation], STRENGTHS.get(priority, "required")))
    solver.updateVariables()
    return [variable.value() for variable in variables]


def system(seed):
    dice = random.Random(seed)
    count = dice.randint(2, 7)
    constraints, refused, kept = [], [], []
    for index in range(dice.randint(4, 18)):
        factors = [0] * count
        for place in dice.sample(range(count), dice.randint(1, min(count, 3))):
            factors[place] = dice.choice([1, -1, 1, -1, 2, 0.5])
        constraints.append([factors, dice.randint(-50, 50), dice.randint(-1, 1), dice.choice([0, 0, 0, 1, 2, 3])])
        # A refusal can leave kiwisolver's tableau unsound, so each trial has a solver of its own.
        try:
            solve(count, kept + constraints[-1:])
            kept.append(constraints[-1])
        except kiwisolver.UnsatisfiableConstraint:
            refused.append(index)
    values, errors = solve(count, kept), [0, 0, 0, 0]
    for factors, constant, relation, priority in kept:
        value = sum(factor * x for factor, x in zip(factors, values)) + constant
        errors[priority] += abs(value) if relation == 0 else max(-relation * value, 0)
    return {"constraints": [factors + rest for factors, *rest in constraints], "refused": refused, "errors": [round(e, 5) for e in errors]}


lines = ",\n".join(json.dumps(system(seed), separators=(",", ":")) for seed in range(150))
Path(__file__).with_name("kiwi.json").write_text(f"[\n{lines}\n]\n")

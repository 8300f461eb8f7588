"""Gives a benchmark's {lp} file to OR-Tools' CP-SAT: one worker, with its linear relaxation on."""

import re
import sys
from collections import defaultdict

from ortools.sat.python import cp_model

model = cp_model.CpModel()
queens = defaultdict(lambda: model.new_bool_var(""))
with open(sys.argv[1], encoding="ascii") as rules:
    for rule in rules:
        squares = [queens[square] for square in re.findall(r"q\((\d+), (\d+)\)", rule)]
        if rule.startswith("1 {"):
            model.add_exactly_one(squares)
        elif rule.startswith(":- 2 {"):
            model.add_at_most_one(squares)
        elif rule.startswith("#maximize"):
            model.maximize(sum(queens.values()))

solver = cp_model.CpSolver()
solver.parameters.num_workers = 1
solver.parameters.linearization_level = 2
status = solver.solve(model)
if status == cp_model.INFEASIBLE:
    print("UNSATISFIABLE")
elif status == cp_model.OPTIMAL:
    print(*(f"q({row},{col})" for (row, col), queen in queens.items() if solver.value(queen)))
# Python's start and the building of the model are not the solver's time.
print("solve-seconds", solver.wall_time)

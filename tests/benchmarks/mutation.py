"""Whether the tests can fail: python -m tests.benchmarks.mutation [MUTANTS [SEED]]

It breaks a random sample of expressions and statements, one at a time, in a copy of the tree. Each mutant meets the
tests that run its line, quickest first, for as long as the budget lasts. It needs `pip install pytest-cov`.
"""

import ast
import copy
import os
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import Queue
from random import Random
from typing import NamedTuple
from xml.etree import ElementTree

from coverage import CoverageData

ROOT = Path(__file__).parent.parent.parent
AREAS = {
    "engine": ["game/engine/*.py"],
    "table": ["game/table/*.py"],
    "bots": ["game/bots/*.py"],
    "d20": ["game/rulesets/mechastellar/*.py", "game/rulesets/mechastellar/d20/*.py"],
}
LEFT_OUT = ["--ignore=tests/client", "--ignore=tests/cli", "--ignore=tests/test_manual.py", "-k", "not mouse"]
BUDGET = 12  # seconds of tests for one mutant, as they took under coverage
SWAPS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.And: ast.Or,
    ast.Or: ast.And,
    ast.Lt: ast.GtE,
    ast.LtE: ast.Gt,
    ast.Gt: ast.LtE,
    ast.GtE: ast.Lt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
}


class Mutant(NamedTuple):
    area: str
    path: str
    node: ast.AST
    broken: str


def break_node(node):
    """The text of a node with one thing wrong, or None if it is not of a kind that we break."""
    match node:
        case ast.BinOp(op=op) | ast.BoolOp(op=op) if type(op) in SWAPS:
            changed = copy.copy(node)
            changed.op = SWAPS[type(op)]()
            return f"({ast.unparse(changed)})"
        case ast.Compare(ops=[first, *others]):
            changed = copy.copy(node)
            changed.ops = [SWAPS[type(first)](), *others]
            return f"({ast.unparse(changed)})"
        case ast.UnaryOp(op=ast.Not() | ast.USub() | ast.Invert()):
            return f"({ast.unparse(node.operand)})"
        case ast.Constant(value=bool(value)):
            return repr(not value)
        case ast.Constant(value=int(value) | float(value)):
            return repr(value + 1)
        case ast.Expr(value=ast.Call()) | ast.AugAssign() | ast.Raise():
            return "pass"
    return None


def statements(node):
    """Every node in the bodies of functions, but not in formatted text."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.JoinedStr | ast.arguments):
            yield child
            yield from statements(child)


def mutants_of(area):
    found = []
    for pattern in AREAS[area]:
        for path in sorted(ROOT.glob(pattern)):
            functions = [node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.FunctionDef)]
            nodes = dict.fromkeys(node for function in functions for node in statements(function))
            name = str(path.relative_to(ROOT))
            found += [Mutant(area, name, node, broken) for node in nodes if (broken := break_node(node))]
    return found


def mutated(source, mutant):
    lines = source.splitlines(keepends=True)
    node = mutant.node
    before = b"".join(lines[: node.lineno - 1]) + lines[node.lineno - 1][: node.col_offset]
    after = lines[node.end_lineno - 1][node.end_col_offset :] + b"".join(lines[node.end_lineno :])
    return before + mutant.broken.encode() + after


def pytest(tree, *arguments, timeout=None):
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments]
    environment = os.environ | {"PYTHONPATH": str(tree)}
    return subprocess.run(command, cwd=tree, env=environment, capture_output=True, timeout=timeout).returncode


def survey_tests(tree):
    """Which tests run each line, and the seconds that each test takes."""
    if pytest(tree, "-n", "auto", "--cov=game", "--cov-context=test", "--junit-xml=times.xml", *LEFT_OUT):
        sys.exit("The tests must pass first.")
    seconds = {}
    for case in ElementTree.parse(tree / "times.xml").iter("testcase"):
        seconds[f"{case.get('classname').replace('.', '/')}.py::{case.get('name')}"] = float(case.get("time"))
    data = CoverageData(tree / ".coverage")
    data.read()
    running = defaultdict(set)
    for file in data.measured_files():
        for line, contexts in data.contexts_by_lineno(file).items():
            tests = {context.rpartition("|")[0] for context in contexts}
            running[str(Path(file).relative_to(tree)), line] = tests & seconds.keys()
    return running, seconds


def within_budget(tests, seconds, mutant):
    """Tests named after the mutant's file or area come first, and then the quickest."""
    words = (Path(mutant.path).stem, mutant.area.replace("d20", "mechastellar"))
    chosen = []
    spent = 0
    for test in sorted(tests, key=lambda test: (*(word not in test for word in words), seconds[test], test)):
        if spent < BUDGET:
            chosen.append(test)
            spent += seconds[test] + 0.01
    return chosen


def killed(tree, mutant, tests):
    path = tree / mutant.path
    source = path.read_bytes()
    path.write_bytes(mutated(source, mutant))
    try:
        return bool(tests) and pytest(tree, "-x", *tests, timeout=10 * BUDGET) == 1
    except subprocess.TimeoutExpired:
        return True
    finally:
        path.write_bytes(source)


def main(count=100, seed=0):
    sample = [mutant for area in AREAS for mutant in Random(seed).sample(mutants_of(area), count)]
    with tempfile.TemporaryDirectory() as scratch:
        trees = Queue()
        for worker in range(os.cpu_count()):
            tree = shutil.copytree(ROOT, Path(scratch, str(worker)), ignore=shutil.ignore_patterns(".*"))
            trees.put(tree)
        running, seconds = survey_tests(tree)

        def attempt(mutant):
            tree = trees.get()
            tests = within_budget(running[mutant.path, mutant.node.lineno], seconds, mutant)
            dead = killed(tree, mutant, tests)
            trees.put(tree)
            if not dead:
                change = f"{ast.unparse(mutant.node)[:70]} → {mutant.broken[:70]}"
                print(f"survives {len(tests)} tests: {mutant.path}:{mutant.node.lineno}: {change}", flush=True)
            return dead

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            outcomes = list(pool.map(attempt, sample))
    kills = Counter(mutant.area for mutant, dead in zip(sample, outcomes, strict=True) if dead)
    for area in AREAS:
        print(f"{area}: {kills[area]} of {count} killed, from {len(mutants_of(area))} possible")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

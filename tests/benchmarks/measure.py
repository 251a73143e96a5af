"""Timing, and printing a figure beside its target."""

import os
import tempfile
import time

import numpy as np

os.environ.setdefault("SDL_VIDEODRIVER", "x11" if os.environ.get("DISPLAY") else "dummy")
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ["BLINDSIDE_HOME"] = os.environ.setdefault("BLINDSIDE_BENCHMARK_HOME", tempfile.mkdtemp(prefix="blindside-"))


def seconds(action, *arguments):
    began = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - began


def show(what, value, unit="", most=None, least=None):
    """A ratio over 1 beats the target."""
    ratio = most / max(value, 1e-12) if most else value / least if least else None
    target = f"target {most or least:g}, ratio {ratio:.2f}{'  MISSED' * bool(ratio < 1)}" if ratio is not None else ""
    print(f"{what:<66}{value:>9.3g} {unit:<4} {target}", flush=True)


def show_times(what, times, mean=None, p95=None, worst=None):
    """Targets are in milliseconds."""
    ms = np.array(times) * 1e3
    for label, value, most in (
        ("mean", ms.mean(), mean),
        ("95%", np.percentile(ms, 95), p95),
        ("worst", ms.max(), worst),
    ):
        show(f"{what}: {label}", value, "ms", most)

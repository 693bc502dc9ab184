"""The deep search for openers, on every core."""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from wordelper_gui.engine.game.position import Position
from wordelper_gui.engine.search.lookahead import Foresight
from wordelper_gui.engine.search.openers import IN_DEPTH, Done, Job, run_job, search_openers

_position: Position  # in a worker process


def search_on_every_core(position: Position, top: int) -> Iterator[Foresight]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    # Forking is unsafe beside the progress bar's thread.
    pool = ProcessPoolExecutor(
        min(cores or 1, 60), multiprocessing.get_context("spawn"), _start_worker, (position,)
    )
    try:
        yield from search_openers(position, IN_DEPTH, top, lambda jobs: pool.map(_work, jobs))
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(position: Position) -> None:
    global _position
    _position = position
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl+C


def _work(job: Job) -> Done:
    return run_job(_position, job)

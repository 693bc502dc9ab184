"""Two ways to run background work."""

import threading
from collections import deque
from collections.abc import Iterator


class SteppedWorker:
    """Needs no threads: its owner gives it turns."""

    def __init__(self) -> None:
        self._jobs: deque[Iterator[None]] = deque()

    def start(self, steps: Iterator[None]) -> None:
        self._jobs.append(steps)

    def step(self) -> bool:
        """One step of the job whose turn it is. Says whether there was one."""
        if not self._jobs:
            return False
        job = self._jobs.popleft()
        for _ in job:
            self._jobs.append(job)
            break
        return True

    def finish(self) -> None:
        while self.step():
            pass


class ThreadWorker:
    def __init__(self) -> None:
        self._threads: list[threading.Thread] = []

    def start(self, steps: Iterator[None]) -> None:
        thread = threading.Thread(target=deque, args=(steps, 0), daemon=True)
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    @property
    def busy(self) -> bool:
        return any(thread.is_alive() for thread in self._threads)

    def finish(self) -> None:
        for thread in self._threads:
            thread.join()

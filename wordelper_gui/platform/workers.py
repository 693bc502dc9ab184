"""Two ways to run background work."""

import threading
from collections import deque
from collections.abc import Callable, Iterator


class SteppedWorker:
    """Needs no threads: its owner gives it turns."""

    def __init__(self) -> None:
        self._jobs: deque[Iterator[None]] = deque()

    @property
    def jobs(self) -> int:
        return len(self._jobs)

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


class Waiting:
    """Counts the stepped jobs that only wait for an answer, so that their owner can sleep."""

    def __init__(self) -> None:
        self._conditions: list[Callable[[], bool]] = []

    @property
    def jobs(self) -> int:
        return sum(not is_over() for is_over in self._conditions)

    def until(self, is_over: Callable[[], bool]) -> Iterator[None]:
        self._conditions.append(is_over)
        try:
            while not is_over():
                yield
        finally:
            self._conditions.remove(is_over)

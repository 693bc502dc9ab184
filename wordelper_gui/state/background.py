"""Long computations, off the window's thread."""

import logging
import threading
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from wordelper_gui.engine.errors import InputError

T = TypeVar("T")
Wake = Callable[[], None]


class Task(Generic[T]):
    """Drives a generator of better and better results, in which None is a pause."""

    def __init__(self, start: Callable[[], Iterable[T | None]], wake: Wake) -> None:
        self.latest: T | None = None
        self.error: str | None = None
        self._cancelled = False
        self._done = threading.Event()
        threading.Thread(target=self._run, args=(start, wake), daemon=True).start()

    @property
    def done(self) -> bool:
        return self._done.is_set()

    def cancel(self) -> None:
        self._cancelled = True

    def wait(self, seconds: float | None = None) -> bool:
        return self._done.wait(seconds)

    def _run(self, start: Callable[[], Iterable[T | None]], wake: Wake) -> None:
        try:
            for result in start():
                if self._cancelled:
                    break
                if result is not None:
                    self.latest = result
                    wake()
        except InputError as error:
            self.error = str(error)
        except Exception as error:
            logging.getLogger(__name__).exception("A background task failed")
            self.error = f"Something went wrong ({error!r}). Your game is safe."
        finally:
            self._done.set()
            if not self._cancelled:
                wake()


class Derived(Generic[T]):
    """A result that follows its inputs. New inputs cancel the old work, so it is never stale."""

    def __init__(self, compute: Callable[..., Iterable[T | None]], wake: Wake) -> None:
        self._compute, self._wake = compute, wake
        # Cancelled work runs on to its next pause; this keeps it from piling up.
        self._turns = threading.Semaphore(2)
        self._inputs: tuple[object, ...] = ()
        self._task: Task[T] | None = None

    def task(self, *inputs: object, key: tuple[object, ...] = ()) -> Task[T]:
        """`key` stands for the inputs, where not every change to them matters."""
        if self._task is None or (key or inputs) != self._inputs:
            self.stop()
            self._inputs = key or inputs
            self._task = Task(lambda: self._in_turn(inputs), self._wake)
        return self._task

    def _in_turn(self, inputs: tuple[object, ...]) -> Iterable[T | None]:
        with self._turns:
            yield None
            yield from self._compute(*inputs)

    def wait(self) -> None:
        if self._task:
            self._task.wait()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

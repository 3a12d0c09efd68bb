# tempest:if async net
"""Promises, and the queue of async blocks, which run one turn at a time, first in, first out.

A thread that waits for the queue runs it. If none does, a worker thread takes over as soon as the host's call into
Temper, which counts as a turn, has returned.
"""

import inspect
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from types import FrameType
from typing import Any, TypeVar

from ._failures import Bubble

_T = TypeVar("_T")
_Block = Generator[tuple[()], None, None]


class TemperFuture(Future[_T]):
    """A promise and its builder. asyncio can await it."""

    def __await__(self) -> Generator[Any, None, _T]:
        import asyncio

        return asyncio.shield(asyncio.wrap_future(self)).__await__()

    def complete(self, value: _T, /) -> None:
        """Gives the promise its value, unless it is settled."""
        with suppress(InvalidStateError):
            self.set_result(value)

    def break_promise(self) -> None:
        """Makes `await` bubble, unless the promise is settled."""
        with suppress(InvalidStateError):
            self.set_exception(Bubble("broken promise"))


def _outermost_call() -> FrameType | None:
    """The frame by which this thread entered generated code, or began to import it."""
    found = None
    runtime = sys.modules[__name__.rpartition(".")[0]]
    frame = inspect.currentframe()
    while frame is not None:
        imports = found is not None and frame.f_globals.get("__name__") == "importlib._bootstrap"
        if (imports or frame.f_globals.get("_temper") is runtime) and not frame.f_code.co_flags & inspect.CO_GENERATOR:
            found = frame
        frame = frame.f_back
    return found


def _has_returned(call: FrameType) -> bool:
    try:
        call.clear()
    except RuntimeError:
        return False
    return True


class _Scheduler:
    def __init__(self) -> None:
        self.changed = threading.Condition()
        self.turn = threading.RLock()
        self.ready: deque[_Block] = deque()
        self.host_calls: set[FrameType] = set()
        self.awaited: Future[Any] | None = None
        self.failure: BaseException | None = None
        self.runner: int | None = None
        self.has_worker = False
        self.requests = 0

    def enqueue(self, block: _Block) -> None:
        with self.changed:
            self.ready.append(block)
            if self.runner != threading.get_ident():
                if (call := _outermost_call()) is not None:
                    self.host_calls.add(call)
                self.changed.notify_all()
                self.find_worker()

    def find_worker(self) -> None:
        if self.ready and self.runner is None and not self.has_worker:
            self.has_worker = True
            threading.Thread(target=self.work, name="temper-async", daemon=False).start()

    def in_turn(self, action: Callable[[], object]) -> None:
        with self.turn:
            outer, self.runner = self.runner, threading.get_ident()
            try:
                action()
            finally:
                with self.changed:
                    self.runner = outer
                    self.find_worker()

    def step(self) -> None:
        if not self.ready:
            return
        block = self.ready.popleft()
        if next(block, None) is None:
            return
        promise, self.awaited = self.awaited, None
        if promise is None:
            self.enqueue(block)
        else:
            promise.add_done_callback(lambda _: self.enqueue(block))

    def drain(self) -> None:
        while self.failure is None:
            with self.changed:
                self.changed.wait_for(lambda: self.ready or not self.requests)
                if not self.ready:
                    return
            self.step()
        failure, self.failure = self.failure, None
        raise failure

    def work(self) -> None:
        try:
            while self.has_work():
                if self.host_calls:
                    time.sleep(0.0005)
                else:
                    self.in_turn(self.step_unattended)
        except BaseException:
            with self.changed:
                self.has_worker = False
                self.find_worker()
            raise

    def has_work(self) -> bool:
        with self.changed:
            self.has_worker = bool(self.ready)
            self.host_calls = {call for call in self.host_calls if self.has_worker and not _has_returned(call)}
            return self.has_worker

    def step_unattended(self) -> None:
        try:
            self.step()
        except BaseException as failure:
            self.failure = failure
            raise

    def count_requests(self, change: int) -> None:
        with self.changed:
            self.requests += change
            self.changed.notify_all()


_scheduler = _Scheduler()


def async_start(factory: Callable[[], _Block]) -> None:
    def block() -> _Block:
        yield from factory()

    _scheduler.enqueue(block())


def promise_wait(promise: Future[_T]) -> None:
    """Parks the running block at its next `yield`."""
    _scheduler.awaited = promise


def promise_result(promise: Future[_T]) -> _T:
    if not promise.done() or promise.cancelled() or promise.exception() is not None:
        raise Bubble("broken promise")
    return promise.result()


def wait(promise: Future[_T]) -> Generator[tuple[()], None, _T]:
    """Temper's `await`, as `yield from wait(promise)`."""
    promise_wait(promise)
    yield ()
    return promise_result(promise)


def in_background(request: Callable[[], _T]) -> TemperFuture[_T]:
    """Runs blocking I/O on a thread of its own. The promise is broken if that raises."""
    promise: TemperFuture[_T] = TemperFuture()

    def run() -> None:
        try:
            with suppress(Exception):
                promise.complete(request())
        finally:
            promise.break_promise()
            _scheduler.count_requests(-1)

    _scheduler.count_requests(1)
    threading.Thread(target=run, name="temper-io", daemon=True).start()
    return promise


def run_blocks() -> None:
    _scheduler.in_turn(_scheduler.drain)


def run_with_blocks(top_level: Callable[[], object]) -> None:
    """Runs `top_level` as one turn, and then its async blocks. A failure abandons the rest."""

    def run() -> None:
        try:
            top_level()
            _scheduler.drain()
        finally:
            _scheduler.ready.clear()

    _scheduler.in_turn(run)

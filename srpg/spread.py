"""Work done in this process, in several, or on a Dask cluster, with the same results in the same order."""

import multiprocessing
import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor
from functools import lru_cache
from typing import Any, Protocol, Self, TypeVar

from srpg.core.errors import SrpgError, printable

T = TypeVar("T")
R = TypeVar("R")

_LARGEST_BATCH = 16
_BATCHES_A_WORKER = 8  # of the work that is left: batches shrink, so that no worker is left alone with the last of it
_BATCHES_AHEAD = 8  # for each worker; any more would only fill memory
_MOST_DEATHS = 3
_CLUSTER_SECONDS = 15
# Agents share caches that are not made for threads, and a Dask worker may have several.
_ONE_AT_A_TIME = threading.Lock()


class Workers:
    """Use it in a `with`. The workers start when they are first needed, and serve any number of calls to `spread`."""

    def __init__(self, jobs: int = 1, scheduler: str | None = None) -> None:
        self._jobs, self._scheduler = jobs, scheduler
        self._crew: _Crew | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        if self._crew:
            self._crew.close()
        self._crew = None

    def spread(self, work: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
        """`map(work, items)`.

        `work` is pickled, so it must hold all that it needs: a worker may not have our files. It may be run twice.
        """
        if not self._scheduler and (self._jobs == 1 or len(items) <= 1):
            yield from map(work, items)
            return
        crew, parcel = self._hire(), pickle.dumps(work)
        sent, handed_out, done, deaths = deque[Any](), 0, 0, 0
        while done < len(items):
            try:
                while handed_out < len(items) and len(sent) < crew.size * _BATCHES_AHEAD:
                    size = batch_size(len(items) - handed_out, crew.size)
                    sent.append(crew.submit(parcel, items[handed_out : handed_out + size]))
                    handed_out += size
                results = crew.result(sent.popleft())
            except BrokenExecutor:
                if (deaths := deaths + 1) > _MOST_DEATHS:
                    raise SrpgError("The workers keep dying. Try fewer --jobs, in case memory is short.") from None
                self.__exit__()
                crew, sent, handed_out = self._hire(), deque(), done
            else:
                done, deaths = done + len(results), 0
                yield from results

    def _hire(self) -> "_Crew":
        self._crew = self._crew or (_Cluster(self._scheduler) if self._scheduler else _Pool(self._jobs))
        return self._crew


def batch_size(left: int, workers: int) -> int:
    return max(1, min(_LARGEST_BATCH, left // (workers * _BATCHES_A_WORKER)))


class _Crew(Protocol):
    size: int

    def submit(self, parcel: bytes, batch: Sequence[object]) -> Any: ...

    def result(self, future: Any) -> list[Any]: ...

    def close(self) -> None: ...


class _Pool:
    def __init__(self, size: int) -> None:
        self.size = size
        self._pool = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _follow_the_parent)

    def submit(self, parcel: bytes, batch: Sequence[object]) -> Future[list[Any]]:
        return self._pool.submit(_work_through, parcel, batch)

    def result(self, future: Future[list[Any]]) -> list[Any]:
        return future.result()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


class _Cluster:
    """Dask itself gives a dead worker's tasks to another."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise SrpgError("--scheduler needs Dask. Install it with: pip install 'srpg[cluster]'") from None
        self._distributed: Any = distributed
        self._address = printable(address)
        try:
            self._client = self._distributed.Client(address, timeout=_CLUSTER_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            remedy = "Start one with `dask scheduler`, and give the address that it prints."
            raise SrpgError(f"No Dask scheduler answers at {self._address} ({error}). {remedy}") from None
        try:
            self._client.wait_for_workers(1, timeout=_CLUSTER_SECONDS)
        except TimeoutError:
            self.close()
            raise SrpgError(f"The cluster has no workers. Start some with `dask worker {self._address}`.") from None
        self.size = max(1, len(self._client.nthreads()))

    def submit(self, parcel: bytes, batch: Sequence[object]) -> Any:
        # Dask would look inside the arguments for tasks of its own, so it is given only bytes.
        return self._client.submit(_work_through_pickled, parcel, pickle.dumps(batch), pure=False)

    def result(self, future: Any) -> list[Any]:
        try:
            return list(future.result())
        except (self._distributed.KilledWorker, CancelledError, OSError, ImportError) as error:
            remedy = "See that it is running, and that every worker has this release of srpg."
            raise SrpgError(f"The cluster at {self._address} failed ({error}). {remedy}") from None

    def close(self) -> None:
        self._client.close()


def _follow_the_parent() -> None:
    """Leave Ctrl+C to it, and end when it does, even if it is killed."""

    def wait_and_end() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait_and_end, daemon=True).start()


_unpacked = lru_cache(maxsize=1)(pickle.loads)


def _work_through(parcel: bytes, batch: Sequence[object]) -> list[Any]:
    with _ONE_AT_A_TIME:
        return list(map(_unpacked(parcel), batch))


def _work_through_pickled(parcel: bytes, batch: bytes) -> list[Any]:
    return _work_through(parcel, pickle.loads(batch))

"""A host like GitHub Pages (gzip, ten minutes of caching), on a line of a chosen speed."""

import contextlib
import gzip
import os
import signal
import threading
import time
from functools import cache
from pathlib import Path

from support.server import Handler, Host

CHUNK = 32_768
ROUND_TRIP = 0.04


@cache
def _compressed(path):
    return gzip.compress(path.read_bytes(), 6)


class _Pages(Handler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        is_text = path.suffix != ".pack"  # the runtime must not rely on the host
        body = _compressed(path) if is_text else path.read_bytes()
        self.server.sent.append((time.time(), len(body)))
        time.sleep(ROUND_TRIP if self.server.megabits else 0)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        if is_text:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        with contextlib.suppress(ConnectionError):
            self.end_headers()
            for start in range(0, len(body), CHUNK):
                self.server.wait_for_line(len(body[start : start + CHUNK]))
                self.wfile.write(body[start : start + CHUNK])
        return None


class Line(Host):
    def __init__(self, megabits=None, **sites):
        self.megabits, self.sent = megabits, []
        self._free_at, self._lock = 0, threading.Lock()
        for folder in sites.values():
            for path in folder.rglob("*.*"):
                if path.is_file():
                    _compressed(path)
        super().__init__(_Pages, **sites)

    def wait_for_line(self, size):
        if self.megabits:
            with self._lock:
                self._free_at = until = max(self._free_at, time.monotonic()) + 8 * size / self.megabits / 1e6
            time.sleep(max(0, until - time.monotonic()))

    def handle_error(self, *_):
        pass  # a browser that closes drops its connections


@contextlib.contextmanager
def slowed(context, times):
    """Lets the browser run one part in `times`. DevTools' own throttle does not reach workers."""
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group = next(process["id"] for process in processes if process["type"] == "browser")
    done = threading.Event()

    def cycle():
        while times > 1 and not done.wait(0.004):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(0.004 * (times - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=cycle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()

"""A static host on loopback that serves sites under sub-paths, and can be made to misbehave."""

import contextlib
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        _, name, rest = [*urlsplit(path).path.split("/", 2), ""][:3]
        self.directory = str(self.server.sites.get(name, "/nonexistent"))
        return super().translate_path(f"/{rest}")

    def do_GET(self):
        self.server.requests.append(self.path)
        for ending, gate in self.server.held.items():
            if self.path.endswith(ending):
                gate.wait(60)
        with contextlib.suppress(ConnectionError):
            super().do_GET()

    def copyfile(self, source, outputfile):
        content = source.read()
        cut = self.path.endswith(tuple(self.server.cut_off))
        outputfile.write(content[: len(content) // 2] if cut else content)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, handler=Handler, **sites):
        super().__init__(("127.0.0.1", 0), handler)
        self.sites = sites
        self.requests = []
        self.held = {}  # file ending: the event that its download waits for
        self.cut_off = set()  # file endings whose download stops halfway
        self.origin = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def hold(self, ending):
        self.held[ending] = threading.Event()
        return self.held[ending]

    def stop(self):
        self.shutdown()
        self.server_close()

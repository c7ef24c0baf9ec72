"""Ways out of a worker, and a server of the test's own that notes which of them arrive."""

from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler
from string import Template

from hosting import serving

# Each way out is tried until it has settled, one way or the other.
PROBES = Template("""async () => {
    const attempt = (work) => Promise.resolve().then(work).catch(() => {});
    const settled = (source) => new Promise((done) => { source.onerror = source.onopen = done; });
    await Promise.all([
        attempt(() => fetch("$origin/fetch", { mode: "no-cors" })),
        attempt(() => import("$origin/import")),
        attempt(() => settled(new WebSocket("$origin/socket".replace("http", "ws")))),
        attempt(() => settled(new EventSource("$origin/events"))),
        attempt(() => {
            const request = new XMLHttpRequest();
            request.open("GET", "$origin/request", false);
            request.send();
        }),
    ]);
}""")
WAYS_OUT = {"/fetch", "/import", "/socket", "/events", "/request"}


@contextmanager
def listening(folder):
    """The server's origin, and every path that it has been asked for."""
    asked = set()

    class Listener(SimpleHTTPRequestHandler):
        def do_GET(self):
            asked.add(self.path)
            self.send_response(204)
            self.send_header("Access-Control-Allow-Origin", "*")
            self.end_headers()

        def log_message(self, *_):
            pass

    with serving(folder, Listener) as origin:
        yield origin, asked

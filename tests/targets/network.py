"""Tries a target's std/net against a server on this machine."""

import http.server
import threading

import harness

REQUESTS = """
let { NetRequest } = import("std/net");

async { (): GeneratorResult<Empty> extends GeneratorFn =>
  for (let path of ["got", "posted", "missing", "dropped"]) {
    let request = new NetRequest("ADDRESS/${path}");
    if (path == "posted") { request.post("thé", "text/x-tea"); }
    do {
      let response = await request.send();
      console.log("${response.status} ${response.contentType ?? "untyped"} ${(await response.bodyContent) ?? "empty"}");
    } orelse console.log("no reply");
  }
}
"""


class Replies(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path != "/dropped":
            self.reply(200 if self.path == "/got" else 404, "text/plain", self.path.encode())

    def do_POST(self):
        self.reply(201, self.headers["Content-Type"], self.rfile.read(int(self.headers["Content-Length"])))

    def reply(self, status, kind, body):
        self.send_response_only(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body)


def check_requests(test, backend):
    server = http.server.HTTPServer(("127.0.0.1", 0), Replies)
    test.addCleanup(server.server_close)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    test.addCleanup(server.shutdown)
    source = REQUESTS.replace("ADDRESS", f"http://127.0.0.1:{server.server_port}")
    root = harness.write(harness.scratch(), {"config.temper.md": harness.config("asker"), "main.temper": source})
    done = harness.tempest("run", "-b", backend, "-w", ".", cwd=root, env={"no_proxy": "127.0.0.1"})
    test.assertEqual(
        harness.succeeded(done).splitlines(),
        ["200 text/plain /got", "201 text/x-tea thé", "404 text/plain /missing", "no reply"],
    )

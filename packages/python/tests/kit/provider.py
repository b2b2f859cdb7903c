import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Provider(ThreadingHTTPServer):
    """A stand-in for OpenAI's and Anthropic's APIs. It keeps each request, and a model named `down…` fails."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.requests = []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.requests.append(request)
        model = request["model"]
        text = f"An answer from {model}."
        if model.startswith("down"):
            status, answer = (
                503,
                {"error": {"type": "overloaded_error", "message": f"{model} is overloaded."}},
            )
        elif self.path == "/v1/chat/completions":
            choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
            status, answer = 200, {"object": "chat.completion", "model": model, "choices": [choice]}
        else:
            assert self.path == "/v1/messages"
            status, answer = (
                200,
                {"type": "message", "model": model, "content": [{"type": "text", "text": text}]},
            )
        body = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass

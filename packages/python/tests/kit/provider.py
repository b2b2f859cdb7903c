import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

# Each answer took 1,000 input tokens, of which 600 were read from the cache and 300 written to it, and gave 50.
_OPENAI_CACHE = {"cached_tokens": 600, "cache_write_tokens": 300}
_ANSWERS = {
    "/v1/chat/completions": lambda text: {
        "object": "chat.completion",
        "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}],
        "usage": {"prompt_tokens": 1000, "completion_tokens": 50, "prompt_tokens_details": _OPENAI_CACHE},
    },
    "/v1/responses": lambda _: {
        "object": "response",
        "output": [],
        "usage": {"input_tokens": 1000, "output_tokens": 50, "input_tokens_details": _OPENAI_CACHE},
    },
    "/v1/messages": lambda text: {
        "type": "message",
        "content": [{"type": "text", "text": text}],
        "usage": {
            "input_tokens": 100,
            "cache_read_input_tokens": 600,
            "cache_creation_input_tokens": 300,
            "output_tokens": 50,
        },
    },
}


class Provider(ThreadingHTTPServer):
    """A stand-in for OpenAI's and Anthropic's APIs. It keeps each request, and a model named `down…` fails."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.requests = []
        self.renames = {}
        """The names that answers have for their models."""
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
        else:
            status, answer = 200, {"model": self.server.renames.get(model, model)} | _ANSWERS[self.path](text)
        body, kind = json.dumps(answer).encode(), "application/json"
        if status == 200 and request.get("stream"):
            chunk = answer | {"object": "chat.completion.chunk", "choices": []}
            events = "".join(f"data: {json.dumps(it)}\n\n" for it in (chunk | {"usage": None}, chunk))
            body, kind = events.encode(), "text/event-stream"
        self.send_response(status)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass

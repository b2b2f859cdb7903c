import socket
import socketserver
import threading
from contextlib import suppress


class Network(socketserver.ThreadingTCPServer):
    """A TCP relay to the server, which a test can watch and break."""

    daemon_threads = True
    request_queue_size = 100

    def __init__(self, server_url):
        super().__init__(("127.0.0.1", 0), _Link)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.far_port = int(server_url.rpartition(":")[2])
        self.links = set()
        self.writes = 0
        """How many times the client has sent anything."""
        self.down = False
        self.lose_answers_to = None
        """A request that holds these bytes reaches the server, and its answer is lost."""
        self.answers_to_lose = 1
        self.intercept = lambda _data: None
        """Where it gives a status and a body for what the client sent, that is the answer, as from a proxy."""
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def cut(self):
        """Drops every connection, and new ones until `down` is unset."""
        self.down = True
        for link in list(self.links):
            link.drop()

    def hold_pushes(self):
        """The WebSockets that are open carry nothing to the client until `release_pushes`."""
        for link in list(self.links):
            if link.is_websocket:
                link.flowing.clear()

    def release_pushes(self):
        for link in list(self.links):
            link.flowing.set()

    def close(self):
        self.cut()
        self.shutdown()
        self.server_close()


class _Link(socketserver.BaseRequestHandler):
    def handle(self):
        network = self.server
        self.is_websocket = self.loses_answer = False
        self.flowing = threading.Event()
        self.flowing.set()
        with suppress(OSError), socket.create_connection(("127.0.0.1", network.far_port)) as self.far:
            for end in (self.request, self.far):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            network.links.add(self)
            answers = threading.Thread(target=self.relay_answers, daemon=True)
            answers.start()
            with suppress(OSError):
                while not network.down and (data := self.request.recv(65536)):
                    network.writes += 1
                    self.is_websocket |= b"Upgrade: websocket" in data
                    if (
                        network.lose_answers_to
                        and network.lose_answers_to in data
                        and network.answers_to_lose
                    ):
                        network.answers_to_lose -= 1
                        self.loses_answer = True
                    if answer := network.intercept(data):
                        self.request.sendall("HTTP/1.0 {} Own\r\n\r\n{}".format(*answer).encode())
                        break
                    self.far.sendall(data)
            self.drop()
            answers.join()
        network.links.discard(self)

    def relay_answers(self):
        with suppress(OSError):
            while (data := self.far.recv(65536)) and not self.loses_answer:
                self.flowing.wait()
                self.request.sendall(data)
        self.drop()

    def drop(self):
        for end in (self.request, self.far):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        self.flowing.set()

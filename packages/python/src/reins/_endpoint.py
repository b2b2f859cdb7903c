import math
import os
import re
import ssl
from dataclasses import dataclass, field
from typing import Any

import httpx

from .errors import ReinsError

_DEFAULT_URL = "http://127.0.0.1:4000"
_PATIENCE_SECONDS = 2.0
_NOT_TLS = re.compile(r"\[SSL.*(wrong version number|packet length too long|record layer failure)")
"""What OpenSSL, by its version, makes of an answer in plain HTTP."""
_UNKNOWN_AUTHORITY = re.compile(r"self.signed certificate|unable to get local issuer certificate")


@dataclass(frozen=True)
class Endpoint:
    """Where the server is, and the words for each way in which asking it fails."""

    url: str
    credentials: dict[str, str] = field(repr=False)
    """HTTP headers, and a socket's connection parameters."""
    timeout: float

    @property
    def patience(self) -> float:
        """How long a caller waits for the server when an earlier answer would do."""
        return min(self.timeout, _PATIENCE_SECONDS)

    def unreachable(self, reason: object) -> ReinsError:
        why = str(reason).rstrip(".") or type(reason).__name__
        # Only while connecting, since a connection that breaks later can fail in the same words.
        if isinstance(reason, httpx.ConnectError | ssl.SSLError) and _NOT_TLS.match(why):
            why = "it speaks plain HTTP, so its URL starts with http://"
        elif authority := _UNKNOWN_AUTHORITY.search(why):
            why = (
                f"its certificate isn't trusted ({authority[0]}). "
                "For a private authority, set SSL_CERT_FILE to a bundle that holds its certificate"
            )
        return ReinsError("UNAVAILABLE", f"Reins at {self.url} can't be reached: {why}.")

    def timed_out(self, seconds: float | None = None) -> ReinsError:
        return self.unreachable(f"no answer came within {seconds or self.timeout:g} s")

    def token_rejected(self) -> ReinsError:
        what = "rejected the token" if self.credentials else "needs a token"
        return ReinsError("UNAUTHENTICATED", f"Reins at {self.url} {what}. Set REINS_TOKEN to a valid one.")

    def failure(self, graphql_errors: list[dict[str, Any]]) -> ReinsError:
        extensions = graphql_errors[0].get("extensions") or {}
        code = extensions.get("code", "INTERNAL_SERVER_ERROR")
        if code == "UNAUTHENTICATED":
            return self.token_rejected()
        # Each arm of a trial repeats an error about a field.
        message = "\n".join(dict.fromkeys(str(error.get("message")) for error in graphql_errors))
        # A budget that is used up for the moment is waited out like an outage.
        return ReinsError("UNAVAILABLE" if "retryAfter" in extensions else code, message)


def to_endpoint(url: str | None, token: str | None, timeout: float) -> Endpoint:
    token = (os.environ.get("REINS_TOKEN", "") if token is None else token).strip()
    # httpx would refuse it too, in a message that quotes it.
    if re.search(r"[^ -~]", token):
        raise ReinsError("BAD_USER_INPUT", "The Reins token holds a character that no token has.")
    if not 0 < timeout < math.inf:
        raise ReinsError("BAD_USER_INPUT", "timeout must be a number of seconds above 0.")
    credentials = {"authorization": f"Bearer {token}"} if token else {}
    return Endpoint(_to_graphql_url(url or os.environ.get("REINS_URL") or _DEFAULT_URL), credentials, timeout)


def _to_graphql_url(text: str) -> str:
    try:
        url = httpx.URL(text.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
        # What comes before an @ may be a password.
        shown = re.sub(r"(?s)^.*@", "…@", text)
        raise ReinsError("BAD_USER_INPUT", f'"{shown}" isn\'t a URL for Reins. Write it like {_DEFAULT_URL}.')
    path = url.raw_path.decode().partition("?")[0].rstrip("/").removesuffix("/graphql")
    return f"{url.scheme}://{url.netloc.decode()}{path}/graphql"

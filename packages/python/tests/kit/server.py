import os
import re
import subprocess
import uuid

import httpx

from . import PACKAGE, PATIENCE, REPOSITORY, eventually


class Server:
    """The built server as a child process, on loopback and its embedded database."""

    def __init__(self, folder):
        self.url = ""
        self.token = str(uuid.uuid4())
        self._folder = folder
        self._port = "0"
        # Making a new database takes seconds, so this copies the one that the TypeScript tests keep.
        copy = 'import("./packages/testkit/src/embedded-database.ts").then((it) => it.copyMigratedDatabase(process.argv[1]))'
        subprocess.run(["node", "--import", "tsx", "-e", copy, folder / "data"], cwd=REPOSITORY, check=True)
        self._http = httpx.Client(headers={"authorization": f"Bearer {self.token}"}, timeout=PATIENCE)

    def start(self):
        """A second start has the same data and port."""
        log = self._folder / "output.log"
        variables = {"REINS_PORT": self._port, "REINS_DATA_DIR": "data", "REINS_ADMIN_TOKEN": self.token}
        # Optimising the database's WebAssembly takes longer than the tests run.
        flags = ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"]
        with log.open("w") as output:
            self._process = subprocess.Popen(
                ["node", *flags, REPOSITORY / "services/api/dist/main.js"],
                cwd=self._folder,
                env=_inherited_variables() | variables,
                stdout=output,
                stderr=output,
            )

        def ready_line():
            assert self._process.poll() is None, f"Reins didn't start. Run npm run build.\n{log.read_text()}"
            return re.search(r"Reins is ready at (http://[\d.]+:(\d+))\D", log.read_text())

        self.url, self._port = eventually(ready_line).groups()

    def stop(self):
        self._process.terminate()
        self._process.wait(PATIENCE)

    def close(self):
        self._http.close()
        self._process.kill()
        self._process.wait()

    def query(self, document, **variables):
        answer = self._http.post(
            f"{self.url}/graphql", json={"query": document, "variables": variables}
        ).json()
        assert "errors" not in answer
        return answer["data"]

    def write(self, mutation, select="", /, **fields):
        input_type = f"{mutation[0].upper()}{mutation[1:]}Input"
        document = f"mutation ($input: {input_type}!) {{ {mutation}(input: $input) {{ errors {{ message }} {select} }} }}"
        payload = self.query(document, input=fields)[mutation]
        assert payload["errors"] == []
        return payload

    def runs(self, project, fields="id status title metadata config { hash }"):
        """Newest first."""
        document = (
            f"query ($project: ID) {{ runs(project: $project, first: 500) {{ nodes {{ {fields} }} }} }}"
        )
        return self.query(document, project=project)["runs"]["nodes"]

    def variables(self, **more):
        """The environment of a Python program that uses this server."""
        own = {"REINS_URL": self.url, "REINS_TOKEN": self.token, "PYTHONPATH": str(PACKAGE / "src")}
        return _inherited_variables() | own | more


def _inherited_variables():
    return {name: value for name, value in os.environ.items() if not name.startswith("REINS_")}

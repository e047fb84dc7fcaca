"""Headless Chromium, driven through the DevTools protocol on a pair of pipes."""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
    # Chromium would otherwise drop a change of address after 200 of them in ten seconds.
    "--disable-ipc-flooding-protection",
]
KEY_CODES = {"Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "ArrowDown": 40}


def expect(found: object, wanted: object) -> None:
    assert found == wanted, f"found {found!r}, but wanted {wanted!r}"


class Browser:
    """One tab. `events` collects what it reports, such as requests and exceptions."""

    def __init__(self) -> None:
        self.folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        chromium = [os.environ.get("CHROMIUM", "chromium"), *FLAGS, *as_root]
        self.log = tempfile.TemporaryFile()
        # Chromium reads commands from descriptor 3 and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 0<&- 1>&2', "sh", *chromium,
             f"--user-data-dir={self.folder.name}", "about:blank"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.log, bufsize=0)
        self.unread = b""
        self.last_id = 0
        self.events: list[dict[str, Any]] = []
        self.session: dict[str, str] = {}
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **tab)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.resize(1280, 800)

    def __enter__(self) -> "Browser":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.stdin.close()
        self.process.wait()
        self.log.close()
        self.folder.cleanup()

    def receive(self) -> dict[str, Any]:
        while b"\0" not in self.unread:
            chunk = self.process.stdout.read(1 << 20)
            if not chunk:
                self.log.seek(0)
                raise RuntimeError(f"Chromium has ended: {self.log.read().decode()}")
            self.unread += chunk
        text, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method: str, **params: object) -> dict[str, Any]:
        self.last_id += 1
        command = {"id": self.last_id, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        while (answer := self.receive()).get("id") != self.last_id:
            pass
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        return answer["result"]

    def reported(self, method: str) -> list[dict[str, Any]]:
        return [event["params"] for event in self.events if event["method"] == method]

    def expect_quiet(self) -> None:
        """The page must have raised no error, and loaded nothing but itself."""
        expect(self.reported("Runtime.exceptionThrown") + self.reported("Log.entryAdded"), [])
        files = {each["request"]["url"].split("?")[0] for each in self.reported("Network.requestWillBeSent")}
        assert len(files) == 1 and files.pop().startswith("file:"), files

    def load(self, method: str, **params: object) -> None:
        loads = len(self.reported("Page.loadEventFired"))
        self.call(method, **params)
        while len(self.reported("Page.loadEventFired")) == loads:
            self.receive()

    def go(self, suffix: str) -> None:
        """Moves to another address of the same file, as a link does, without loading it again."""
        self.evaluate(f"""history.pushState(null, "", location.pathname + {suffix!r});
            dispatchEvent(new PopStateEvent("popstate"))""")

    def travel(self, steps: int) -> None:
        """Goes back or forward, or for 0 reloads."""
        if steps == 0:
            self.load("Page.reload")
        else:
            self.evaluate(f"new Promise((done) => {{ onpopstate = () => done(); history.go({steps}); }})")

    def open(self, path: str, suffix: str = "") -> None:
        """Loads a file afresh. The suffix is a query, a fragment or both."""
        for url in ("about:blank", Path(path).resolve().as_uri() + suffix):
            self.load("Page.navigate", url=url)

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                           awaitPromise=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(f"{expression}: {answer['exceptionDetails']}")
        return answer["result"].get("value")

    def settle(self) -> None:
        """Waits until pending events have run and the page is drawn."""
        self.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def press(self, *keys: str) -> None:
        """Each key is a character, or a name such as Tab."""
        for key in keys:
            typed = "\r" if key == "Enter" else key if len(key) == 1 else ""
            event = {"key": key, "windowsVirtualKeyCode": KEY_CODES.get(key, 0)}
            self.call("Input.dispatchKeyEvent", type="keyDown", text=typed, **event)
            self.call("Input.dispatchKeyEvent", type="keyUp", **event)
        self.settle()

    def resize(self, width: int, height: int) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=False)

    def prefer(self, scheme: str) -> None:
        self.call("Emulation.setEmulatedMedia",
                  features=[{"name": "prefers-color-scheme", "value": scheme}])

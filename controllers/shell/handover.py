"""A second launch gives its file to the window that is open, through a local socket."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from funfair.controllers.services.preferences import data_folder

_PATIENCE_MILLISECONDS = 3000
_READY = b"ready"
_END = b"\0"  # the one byte that no path holds


def _address() -> str:
    """Name the socket after the user's data and the screen: each pair has its own window."""
    screens = (os.environ.get(name, "") for name in ("DISPLAY", "WAYLAND_DISPLAY"))
    digest = hashlib.sha256(os.fsencode("\n".join([str(data_folder()), *screens]))).hexdigest()
    return str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), f"funfair-{digest[:16]}"))


def hand_over(path: Path) -> bool:
    """Return whether an open window has taken a file. One that hangs hasn't."""
    with suppress(ImportError):  # on Linux it needs system libraries that the window doesn't
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(_address())
        # The window speaks first, so one that answers too late is never told of the file.
        is_there = socket.waitForConnected(_PATIENCE_MILLISECONDS)
        if is_there and socket.waitForReadyRead(_PATIENCE_MILLISECONDS):
            socket.write(os.fsencode(path.absolute()) + _END)
            socket.waitForDisconnected(_PATIENCE_MILLISECONDS)
            return True
    return False


class HandoverServer(QObject):
    """Takes files from later launches by the same user. Raises `ImportError` without QtNetwork.

    Attributes:
        received: Emitted with each file's path.
    """

    received = Signal(Path)

    def __init__(self, parent: QObject) -> None:
        from PySide6.QtNetwork import QLocalServer

        super().__init__(parent)
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        self.listen()

    def listen(self) -> None:
        """Be the window that gets the files, in place of any other, living or dead."""
        self.close()
        self._server.listen(_address())

    def close(self) -> None:
        """Take no more files."""
        self._server.close()

    def _accept(self) -> None:
        socket = self._server.nextPendingConnection()
        heard = bytearray()

        def read() -> None:
            heard.extend(socket.readAll().data())
            if heard.endswith(_END):
                socket.disconnectFromServer()
                self.received.emit(Path(os.fsdecode(bytes(heard).removesuffix(_END))))

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
        socket.write(_READY)

"""A second launch gives its file to the window that is open, through a local socket."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from funfair.controllers.services.folders import data_folder

_TIMEOUT_MILLISECONDS = 3000
_READY = b"ready"
_END = b"\0"  # the one byte that no path holds


def _address(player: int | None = None) -> str:
    """Name the socket after the user's data, the screen, and any player who is asked for."""
    x11_display = os.environ.get("DISPLAY", "")
    wayland_display = os.environ.get("WAYLAND_DISPLAY", "")
    identity = f"{data_folder()}\n{x11_display}\n{wayland_display}"
    if player is not None:
        identity += f"\n{player}"
    digest = hashlib.sha256(os.fsencode(identity)).hexdigest()
    return str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), f"funfair-{digest[:16]}"))


def hand_over(path: Path, player: int | None = None) -> bool:
    """Send a file to a player's open window, or to anyone's. Return False if none answers."""
    with suppress(ImportError):  # on Linux, QtNetwork needs libraries that the window doesn't
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(_address(player))
        # The window speaks first, so a window that answers too late is never sent the file.
        is_connected = socket.waitForConnected(_TIMEOUT_MILLISECONDS)
        if is_connected and socket.waitForReadyRead(_TIMEOUT_MILLISECONDS):
            socket.write(os.fsencode(path.absolute()) + _END)
            socket.waitForDisconnected(_TIMEOUT_MILLISECONDS)
            return True
    return False


class HandoverServer(QObject):
    """Takes files from later launches by the same user. Raises `ImportError` without QtNetwork.

    Attributes:
        received: Emitted with each file's path.
    """

    received = Signal(Path)

    def __init__(self, parent: QObject, player: int) -> None:
        from PySide6.QtNetwork import QLocalServer

        super().__init__(parent)
        self._servers = {_address(): QLocalServer(self), _address(player): QLocalServer(self)}
        for server in self._servers.values():
            server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
            server.newConnection.connect(self._accept)
        self.listen()

    def listen(self) -> None:
        """Take over the sockets, from another window or from one that crashed."""
        self.close()
        for address, server in self._servers.items():
            server.listen(address)

    def close(self) -> None:
        """Take no more files."""
        for server in self._servers.values():
            server.close()

    def _accept(self) -> None:
        server = next(server for server in self._servers.values() if server is self.sender())
        socket = server.nextPendingConnection()
        message = bytearray()

        def read() -> None:
            message.extend(socket.readAll().data())
            if message.endswith(_END):
                socket.disconnectFromServer()
                encoded_path = bytes(message).removesuffix(_END)
                self.received.emit(Path(os.fsdecode(encoded_path)))

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
        socket.write(_READY)

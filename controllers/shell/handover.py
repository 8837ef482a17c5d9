"""A second launch gives its file to the window that is open, through a local socket."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from funfair.controllers.services.folders import data_folder
from funfair.views.shell.raising import ACTIVATION_TOKEN, end_launch_feedback

_PROTOCOL = 2  # in the address, so that a window of an earlier release is never sent a file
_TIMEOUT_MILLISECONDS = 3000
_READY = b"ready"
_END = b"\0"  # the one byte that no path holds
_FIELDS = 2


def _address(player: int | None = None) -> str:
    """Name the socket after the user's data, the screen, and any player who is asked for."""
    x11_display = os.environ.get("DISPLAY", "")
    wayland_display = os.environ.get("WAYLAND_DISPLAY", "")
    identity = f"{_PROTOCOL}\n{data_folder()}\n{x11_display}\n{wayland_display}"
    if player is not None:
        identity += f"\n{player}"
    digest = hashlib.sha256(os.fsencode(identity)).hexdigest()
    return str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), f"funfair-{digest[:16]}"))


def _message_for(path: Path) -> bytes:
    """Return a path, and then any token with which the window may come forward on Wayland."""
    token = os.environ.pop(ACTIVATION_TOKEN, "")
    return os.fsencode(path.absolute()) + _END + os.fsencode(token) + _END


def hand_over(path: Path, player: int | None = None) -> bool:
    """Send a file to a player's open window, or to anyone's. Return False if none answers."""
    with suppress(ImportError):  # on Linux, QtNetwork needs libraries that the window doesn't
        from PySide6.QtNetwork import QLocalSocket

        socket = QLocalSocket()
        socket.connectToServer(_address(player))
        # The window speaks first, so a window that answers too late is never sent the file.
        is_connected = socket.waitForConnected(_TIMEOUT_MILLISECONDS)
        if is_connected and socket.waitForReadyRead(_TIMEOUT_MILLISECONDS):
            socket.write(_message_for(path))
            socket.waitForDisconnected(_TIMEOUT_MILLISECONDS)
            end_launch_feedback()
            return True
    return False


class HandoverServer(QObject):
    """Takes files from later launches by the same user. Raises `ImportError` without QtNetwork.

    Attributes:
        received: Emitted with each file's path, and the token of its launch.
    """

    received = Signal(Path, str)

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
            if message.count(_END) == _FIELDS:
                socket.disconnectFromServer()
                path, token, _ = os.fsdecode(bytes(message)).split(os.fsdecode(_END))
                self.received.emit(Path(path), token)

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
        socket.write(_READY)

"""A stand-in for an SMB share, on which `flock` is mandatory (see `man 2 flock`)."""

import builtins
import errno
import io
import os


def enforce_locks(monkeypatch):
    """Refuse to read or write a locked file through any descriptor but the lock's own."""
    import fcntl

    real_open = io.open
    real_flock = fcntl.flock
    holders = []

    def flock(file, operation):
        real_flock(file, operation)
        holders.append(file)

    def check(file):
        for holder in holders:
            is_another = holder is not file and not holder.closed
            if is_another and os.path.sameopenfile(holder.fileno(), file.fileno()):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    class SharedFile(io.FileIO):
        def read(self, *size):
            check(self)
            return super().read(*size)

        def write(self, data):
            check(self)
            return super().write(data)

    def open_on_share(file, mode="r", *arguments, **options):
        if "b" in mode:
            return SharedFile(file, mode.replace("b", ""))
        opened = real_open(file, mode, *arguments, **options)
        try:
            check(opened)
        except PermissionError:
            opened.close()
            raise
        return opened

    monkeypatch.setattr(fcntl, "flock", flock)
    monkeypatch.setattr(io, "open", open_on_share)
    monkeypatch.setattr(builtins, "open", open_on_share)

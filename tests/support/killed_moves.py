"""Moves a data folder, here or in another process that dies part of the way."""

import multiprocessing
import os
import sqlite3
import sys
from itertools import count

from funfair.controllers.services.data_move import DataMove
from funfair.models.storage.moving import has_data_to_move

KILLED = 9
FILE_EVENTS = {"open", "os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.chmod"}


def move(old, new):
    data_move = DataMove(old, new)
    if has_data_to_move(old, new):
        data_move.run()
    return data_move


def move_and_die(old, new, last_step):
    """Move, and die with no clean-up before some file operation or SQL statement."""
    steps = count()
    connect = sqlite3.connect

    def step(*_):
        if next(steps) == last_step:
            os._exit(KILLED)

    def connect_and_trace(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_trace_callback(lambda sql: sql.startswith(("PRAGMA", "SELECT")) or step())
        return database

    def hear(event, arguments):
        is_reading = event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if event in FILE_EVENTS and not is_reading:
            step()

    sqlite3.connect = connect_and_trace
    sys.addaudithook(hear)
    sys.exit(move(old, new).error is not None)


def start(function, *arguments):
    """Run a function in another process. Where there is a fork server, that is quick."""
    context = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
    if sys.platform != "win32":
        context.set_forkserver_preload([DataMove.__module__])
    process = context.Process(target=function, args=arguments)
    process.start()
    return process


def status_of(process):
    process.join()
    return process.exitcode

"""`funfair results`: each player's best at each level of a pack."""

import json
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from attrs import evolve

from funfair.app.documents import read_unverified, refuse_to_replace
from funfair.app.export import tidy_if_terminated
from funfair.app.output import (
    print_diagnostic,
    print_error,
    print_not_written,
    print_result,
    print_warnings,
)
from funfair.app.progress import progress_bar
from funfair.models.documents.document import Document
from funfair.models.documents.formats import role_name
from funfair.models.i18n.translation import tr
from funfair.models.results.marking import files_among, mark
from funfair.models.results.reports import csv_bytes, json_report
from funfair.models.results.table import ClassTable
from funfair.models.results.text_table import table_text
from funfair.models.results.wording import remark_text, without_control_codes
from funfair.models.storage.files import write_atomically
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import ReadError, for_recipient


def show_results(pack_name: str, names: Sequence[str], as_json: bool, csv: Path | None) -> bool:
    """Print the table, and save it as CSV if that is asked for.

    Returns:
        False if the pack can't be used, a name leads to no file, or the CSV is not written.

    Raises:
        WrongCallError: The CSV would replace an input, or another of Funfair's files.
    """
    try:
        document = _open_pack(Path(pack_name))
    except ReadError as error:
        print_error(without_control_codes(pack_name), error)
        return False
    print_warnings(without_control_codes(pack_name), for_recipient(document.warnings))
    paths = [Path(name) for name in names]
    if csv is not None:
        files, _ = files_among(paths)
        refuse_to_replace(csv, tr("table"), [*document.inputs, *files])
    with progress_bar(tr("Checking")) as progress:
        table = mark(document.format.replay_type, document.value, paths, progress)
    wrong_names = _wrong_names(table, paths)
    for remark in table.remarks:
        wording = tr("error: {}") if remark.path in wrong_names else tr("warning: {}")
        print_diagnostic(remark_text(evolve(remark, message=wording.format(remark.message))))
    if as_json:
        print_result(json.dumps(json_report(table)))
    else:
        print_result(table_text(table, shutil.get_terminal_size().columns))
    if csv is not None and not _save_csv(table, csv):
        return False
    return not wrong_names


def _open_pack(path: Path) -> Document:
    """Read a pack. Its proofs are not run, since no result depends on them."""
    document = read_unverified(read_text_file(path), path)
    if document.format.role != "pack":
        refusal = tr("this {} is not a pack, and the pack comes first")
        raise ReadError(refusal.format(role_name(document.format.role)))
    return document


def _wrong_names(table: ClassTable, paths: Sequence[Path]) -> set[Path]:
    """Return the names that were given, and lead to no file: typing mistakes, most likely."""
    remarked = {remark.path for remark in table.remarks}
    return {path for path in paths if path in remarked and not os.path.isfile(path)}  # noqa: PTH113


def _save_csv(table: ClassTable, path: Path) -> bool:
    if not table.rows and os.path.lexists(path):  # a mistyped folder mustn't wipe out a table
        print_not_written(path, ValueError(tr("there are no results to replace it with")))
        return False
    try:
        with tidy_if_terminated():
            write_atomically(path, csv_bytes(table))
    except OSError as error:
        print_not_written(path, error)
        return False
    return True

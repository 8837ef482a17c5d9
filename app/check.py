"""`funfair check`: says what is wrong in files, or in whole folders of them."""

import json
from collections.abc import Sequence

from funfair.app.findings import Finding, Unread, check_file, summary_of, total_of
from funfair.app.folders import entries_of
from funfair.app.output import print_result
from funfair.models.storage.folder_walk import is_folder


def check_files(names: Sequence[str], strict: bool, as_json: bool) -> bool:
    """Print what is found, and return whether all passed. If `strict`, a warning fails."""
    findings: list[Finding] = []
    unread: list[Unread] = []
    for entry in entries_of(names):
        result = check_file(entry)[0] if isinstance(entry, str) else entry
        if isinstance(result, Finding):
            findings.append(result)
        else:
            unread.append(result)
        if not as_json:
            result.print()
    total = total_of([finding.status for finding in findings])
    if as_json:
        report = {
            "files": [finding.report() for finding in findings],
            "unread": [file.report() for file in unread],
            "total": total,
        }
        print_result(json.dumps(report))
    elif len(names) > 1 or is_folder(names[0]):
        print_result(summary_of(total, len(unread)))
    if strict and total["warned"] > 0:
        return False
    return total["failed"] == 0

"""A folder that people fill with workbooks and exports, week after week."""

import json
import os
import sqlite3
import zipfile
from contextlib import closing
from datetime import date
from decimal import Decimal

import pytest

TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def cell(value):
    if isinstance(value, str):
        return f"<c t='inlineStr'><is><t>{value}</t></is></c>"
    return f"<c><v>{value!r}</v></c>"


def link(kind, target):
    return f"<Relationships><Relationship Id='a' Type='{TYPES}/{kind}' Target='{target}'/></Relationships>"


@pytest.fixture
def inbox(penstock):
    penstock.pipeline({"type": "files", "path": "inbox"}, [{"name": "t", "match": "*"}])
    (penstock.folder / "inbox").mkdir()
    return penstock.folder / "inbox"


@pytest.fixture
def save(inbox):
    """Saves rows as a workbook, so long ago that it needs no time to settle."""

    def write(name, *rows):
        data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        with zipfile.ZipFile(inbox / name, "w") as book:
            book.writestr("_rels/.rels", link("officeDocument", "book.xml"))
            book.writestr("_rels/book.xml.rels", link("worksheet", "sheet.xml"))
            book.writestr("book.xml", "<workbook><sheets><sheet name='A' id='a'/></sheets></workbook>")
            book.writestr("sheet.xml", f"<worksheet><sheetData>{data}</sheetData></worksheet>")
        os.utime(inbox / name, (1e9, 1e9))

    return write


def test_calculated_money_is_decimal_and_a_third_keeps_its_digits(penstock, save):
    header = ["sum", "margin", "share"]
    save("1.xlsx", header, [0.1 + 0.2, 1234.56 - 1234.5, 1 / 3])
    penstock.sync()
    save("2.xlsx", header, [1.1 * 3, 0.1 + 0.2 - 0.3, 0.1 + 0.2])
    penstock.sync()
    assert penstock.live("t", "sum, margin, share") == [
        (Decimal("0.3"), Decimal("0.06"), 1 / 3),
        (Decimal("3.3"), Decimal("0"), 0.1 + 0.2),
    ]
    assert penstock.call("verify", penstock.file).returncode == 0


def test_text_cells_may_spell_numbers_and_dates_but_codes_stay_text(penstock, save):
    header = ["units", "price", "day", "sku", "version"]
    save("1.xlsx", header, [1, "1,234.50", "15.03.2024", "4410", "1.1"], ["2", "(5.25)", "-", "4411", "1.10"])
    penstock.sync()
    save("2.xlsx", header, ["3", "#N/A", "2024-03-22", "A17", "2"])
    penstock.sync()
    assert penstock.live("t", "units, price, day, sku, version") == [
        (1, Decimal("1234.50"), date(2024, 3, 15), "4410", "1.1"),
        (2, Decimal("-5.25"), None, "4411", "1.10"),
        (3, None, date(2024, 3, 22), "A17", "2"),
    ]


def test_copies_and_what_programs_leave_lying_are_passed_over(penstock, inbox, save):
    save("sales.xlsx", ["units"], [3])
    for name in ["sales (1)", "sales - Copy", "sales - Copy (2)", "sales copy 2", "Copy of sales"]:
        (inbox / f"{name}.xlsx").write_bytes((inbox / "sales.xlsx").read_bytes())
    for name in ["~$sales.xlsx", ".~lock.sales.xlsx#", "Thumbs.db", "desktop.ini"]:
        (inbox / name).write_text("x")
    assert len(penstock.sync()["t"]["notes"]) == 5
    assert penstock.live("t", "_file") == ["sales.xlsx"]


def test_an_old_workbook_stops_the_run_and_is_named(penstock, inbox):
    (inbox / "prices.xls").write_bytes(bytes.fromhex("d0cf11e0a1b11ae1"))
    error = json.dumps(penstock.sync(code=1)["t"])
    assert "prices.xls" in error and "Save it as .xlsx" in error


def test_an_upload_that_pauses_within_a_line_waits(penstock, inbox):
    content = "name,id\n" + "".join(f"someone,{1000 + i}\n" for i in range(700))
    (inbox / "a.csv").write_text(content[:8192])
    assert "still being written" in penstock.sync()["t"]["notes"][0]
    (inbox / "a.csv").write_text(content)
    assert penstock.sync()["t"]["loaded"] == 700


def test_a_pipeline_does_not_read_what_it_has_written(penstock, save):
    source = {"type": "files", "path": "inbox"}
    out = [{"type": "files", "path": "inbox/out", "format": "csv"}]
    penstock.pipeline(source, [{"name": "t", "match": "**/*"}], destinations=out)
    save("1.xlsx", ["units"], [3])
    penstock.sync()
    assert "the files that it writes" in json.dumps(penstock.sync(code=1)["t"])
    penstock.pipeline(source, [{"name": "t", "match": "*"}], destinations=out)
    penstock.sync()


def test_a_ledger_without_copies_and_sizes_carries_on(penstock, inbox, save):
    save("a.xlsx", ["units"], [3])
    (inbox / "a (1).xlsx").write_bytes((inbox / "a.xlsx").read_bytes())
    source = {"type": "files", "path": "inbox"}
    penstock.pipeline(source, [{"name": "t", "match": "*", "copies": "load"}])
    penstock.sync()
    with closing(sqlite3.connect(penstock.home / "workspace.sqlite")) as workspace, workspace:
        state = json.loads(workspace.execute("SELECT state FROM reader_states").fetchone()[0])
        state["progress"] = {path: record[:6] for path, record in state["progress"].items()}
        workspace.execute("UPDATE reader_states SET state = ?", [json.dumps(state)])
    penstock.pipeline(source, [{"name": "t", "match": "*.xlsx"}])
    penstock.sync()
    assert penstock.live("t", "_file") == ["a (1).xlsx", "a.xlsx"]


def test_a_pipeline_reads_what_another_has_written_into_its_destination(penstock, inbox):
    lake = {"type": "files", "path": "inbox"}
    penstock.pipeline(lake, [{"name": "t", "match": "raw/t/*"}], destinations=[lake])
    (inbox / "raw/t").mkdir(parents=True)
    (inbox / "raw/t/000001-0001.csv").write_text("units,_penstock_run_id\n3,1\n")
    os.utime(inbox / "raw/t/000001-0001.csv", (0, 0))
    assert penstock.sync()["t"]["loaded"] == 1

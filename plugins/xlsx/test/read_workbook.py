"""Prints what openpyxl reads from a workbook, as JSON."""
import json
import sys

import openpyxl


def cells_of(sheet):
    return (cell for row in sheet.iter_rows() for cell in row if cell.value is not None)


def formula_of(cell):
    return getattr(cell.value, "text", cell.value)


stored = openpyxl.load_workbook(sys.argv[1], data_only=True)
written = openpyxl.load_workbook(sys.argv[1])
sheets = {
    sheet.title: {
        "values": {cell.coordinate: cell.value for cell in cells_of(stored[sheet.title])},
        "formulas": {cell.coordinate: formula_of(cell) for cell in cells_of(sheet) if cell.data_type == "f"},
        "merged": sorted(str(cells) for cells in sheet.merged_cells.ranges),
        "tables": {name: ref for name, ref in sheet.tables.items()},
        "comments": [cell.coordinate for row in sheet.iter_rows() for cell in row if cell.comment],
    }
    for sheet in written.worksheets
}
json.dump(sheets, sys.stdout, default=lambda moment: moment.isoformat())

"""Writes the same template with XlsxWriter or with openpyxl: make_template.py PROGRAM PATH.

On Items, row 7 is the block row of a table, row 8 has totals and row 10 is a merged footer, with a picture and a chart
below it. Cover refers to all of that.
"""
import base64
import io
import sys

PIXEL = base64.b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==")
HEADINGS = ["Item", "Units", "Cost", "Value", "Running"]
ITEMS = {"E7": "=C7*D7", "F7": "=SUM(E$7:E7)", "B8": "Total", "C8": "=SUM(C7:C7)", "E8": "=SUM(E7)"}
COVER = {"C5": "=Items!E8", "C6": "=SUM(Units)", "C7": "=SUM(Stock[Cost])", "C8": "=MAX(Items!F7:F7)"}


def with_xlsxwriter(path):
    import xlsxwriter

    book = xlsxwriter.Workbook(path)
    cover, items = book.add_worksheet("Cover"), book.add_worksheet("Items")
    items.add_table("B6:F7", {"name": "Stock", "columns": [{"header": name} for name in HEADINGS]})
    for sheet, cells in ((cover, COVER), (items, ITEMS)):
        for cell, value in cells.items():
            sheet.write(cell, value)
    items.write_blank("D7", None, book.add_format({"num_format": "0.000", "italic": True, "text_wrap": True}))
    items.set_row(6, 24)
    items.merge_range("B10:F10", "Confidential")
    items.write_comment("B8", "Checked")
    items.write_url("B11", "internal:Items!B8")
    items.conditional_format("C7", {"type": "cell", "criteria": ">", "value": "$C$8", "format": book.add_format({"bold": True})})
    items.data_validation("C7", {"validate": "integer", "criteria": ">", "value": 0})
    items.print_area("A1:F10")
    items.insert_image("B12", "logo.png", {"image_data": io.BytesIO(PIXEL)})
    book.define_name("Units", "=Items!$C$7")
    chart = book.add_chart({"type": "column"})
    chart.add_series({"name": "=Items!$C$6", "categories": ["Items", 6, 1, 6, 1], "values": ["Items", 6, 2, 6, 2]})
    items.insert_chart("B14", chart)
    book.close()


def with_openpyxl(path):
    import openpyxl
    from openpyxl.chart import BarChart, Reference
    from openpyxl.comments import Comment
    from openpyxl.drawing.image import Image
    from openpyxl.formatting.rule import CellIsRule
    from openpyxl.styles import Alignment, Font
    from openpyxl.workbook.defined_name import DefinedName
    from openpyxl.worksheet.datavalidation import DataValidation
    from openpyxl.worksheet.hyperlink import Hyperlink
    from openpyxl.worksheet.table import Table

    book = openpyxl.Workbook()
    cover, items = book.active, book.create_sheet("Items")
    cover.title = "Cover"
    for column, name in enumerate(HEADINGS, 2):
        items.cell(6, column, name)
    items.add_table(Table(displayName="Stock", ref="B6:F7"))
    for sheet, cells in ((cover, COVER), (items, {**ITEMS, "B10": "Confidential", "B11": "Items!B8"})):
        for cell, value in cells.items():
            sheet[cell] = value
    items["D7"].number_format, items["D7"].font, items["D7"].alignment = "0.000", Font(italic=True), Alignment(wrap_text=True)
    items.row_dimensions[7].height = 24
    items.merge_cells("B10:F10")
    items["B8"].comment = Comment("Checked", "Finance")
    items["B11"].hyperlink = Hyperlink("B11", location="Items!B8")
    items.conditional_formatting.add("C7", CellIsRule("greaterThan", ["$C$8"], font=Font(bold=True)))
    items.add_data_validation(DataValidation("whole", "0", operator="greaterThan", sqref="C7"))
    items.print_area = "A1:F10"
    items.add_image(Image(io.BytesIO(PIXEL)), "B12")
    units = DefinedName("Units", attr_text="Items!$C$7")
    # openpyxl 3.1 turned this list into a dictionary.
    if isinstance(book.defined_names, dict):
        book.defined_names["Units"] = units
    else:
        book.defined_names.append(units)
    chart = BarChart()
    chart.add_data(Reference(items, 3, 6, 3, 7), titles_from_data=True)
    chart.set_categories(Reference(items, 2, 7, 2, 7))
    items.add_chart(chart, "B14")
    book.save(path)


{"xlsxwriter": with_xlsxwriter, "openpyxl": with_openpyxl}[sys.argv[1]](sys.argv[2])

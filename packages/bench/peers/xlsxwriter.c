// Writes tab-separated cells to a workbook with libxlsxwriter, in its constant-memory mode.
// Usage: xlsxwriter CELLS KINDS OUT [styled]. KINDS has a letter a column: text, number, boolean, date or moment
// (timestamp). `styled` is the look of src/jobs/xlsx.ts: G times H in column K, and totals under those three.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xlsxwriter.h>

enum { G = 6, H = 7, K = 10 };

static lxw_format *format_of(lxw_workbook *workbook, const char *number_format, lxw_color_t fill) {
  if (!number_format && !fill) return NULL;
  lxw_format *format = workbook_add_format(workbook);
  if (number_format) format_set_num_format(format, number_format);
  if (fill) format_set_bg_color(format, fill);
  return format;
}

int main(int argc, char **argv) {
  FILE *cells = argc >= 4 ? fopen(argv[1], "r") : NULL;
  if (!cells) return 2;
  const char *kinds = argv[2];
  int styled = argc > 4;
  lxw_workbook_options options = {.constant_memory = LXW_TRUE};
  lxw_workbook *workbook = workbook_new_opt(argv[3], &options);
  lxw_worksheet *sheet = workbook_add_worksheet(workbook, "data");
  lxw_format *header = format_of(workbook, NULL, styled ? 0xD9E2F3 : 0);
  lxw_format *formats[2][64];
  for (int column = 0; kinds[column]; column++) {
    const char *code = kinds[column] == 'd' ? "yyyy-mm-dd" : kinds[column] == 'm' ? "yyyy-mm-dd hh:mm:ss" : NULL;
    if (styled && (column == H || column == K)) code = "#,##0.00";
    formats[1][column] = format_of(workbook, code, 0);
    formats[0][column] = format_of(workbook, code, styled ? 0xF3F6FB : 0);
  }

  char *line = NULL, formula[64];
  size_t capacity = 0;
  lxw_row_t row = 0;
  for (; getline(&line, &capacity, cells) > 0; row++) {
    char *rest = line;
    for (lxw_col_t column = 0; kinds[column]; column++) {
      char *cell = strsep(&rest, "\t\n");
      char kind = row == 0 ? 't' : kinds[column];
      lxw_format *format = row == 0 ? header : formats[row % 2][column];
      if (!*cell) worksheet_write_blank(sheet, row, column, styled ? format : NULL);
      else if (kind == 't') worksheet_write_string(sheet, row, column, cell, format);
      else if (kind == 'b') worksheet_write_boolean(sheet, row, column, *cell == 't', format);
      else if (styled && column == K) {
        sprintf(formula, "=G%u*H%u", row + 1, row + 1);
        worksheet_write_formula_num(sheet, row, column, formula, format, atof(cell));
      } else worksheet_write_number(sheet, row, column, atof(cell), format);
    }
  }
  for (const char *letter = "GHK"; styled && *letter; letter++) {
    sprintf(formula, "=SUM(%c2:%c%u)", *letter, *letter, row);
    worksheet_write_formula(sheet, row, *letter - 'A', formula, header);
  }
  return workbook_close(workbook);
}

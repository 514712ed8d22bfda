// Writes tab-separated cells to a workbook with libxlsxwriter, in its constant-memory mode.
// Usage: xlsxwriter CELLS KINDS OUT. KINDS has a letter a column: text, number, boolean, date or moment (timestamp).
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xlsxwriter.h>

int main(int argc, char **argv) {
  FILE *cells = argc == 4 ? fopen(argv[1], "r") : NULL;
  if (!cells) return 2;
  lxw_workbook_options options = {.constant_memory = LXW_TRUE};
  lxw_workbook *workbook = workbook_new_opt(argv[3], &options);
  lxw_worksheet *sheet = workbook_add_worksheet(workbook, "data");
  lxw_format *date = workbook_add_format(workbook);
  lxw_format *moment = workbook_add_format(workbook);
  format_set_num_format(date, "yyyy-mm-dd");
  format_set_num_format(moment, "yyyy-mm-dd hh:mm:ss");

  char *line = NULL;
  size_t capacity = 0;
  for (lxw_row_t row = 0; getline(&line, &capacity, cells) > 0; row++) {
    char *rest = line;
    for (lxw_col_t column = 0; argv[2][column]; column++) {
      char *cell = strsep(&rest, "\t\n");
      char kind = row == 0 ? 't' : argv[2][column];
      if (!*cell) continue;
      if (kind == 't') worksheet_write_string(sheet, row, column, cell, NULL);
      else if (kind == 'b') worksheet_write_boolean(sheet, row, column, *cell == 't', NULL);
      else worksheet_write_number(sheet, row, column, atof(cell), kind == 'd' ? date : kind == 'm' ? moment : NULL);
    }
  }
  return workbook_close(workbook);
}

#pragma once

#include "parse/alphabet.h"

namespace ringwalk::parsing {

/// What a symbol usually stands for. Builder settles the few that depend on their company.
enum class Role : std::uint8_t { kNone, kOpen, kWall, kStart, kGoal };

Role role_of(char symbol);

/// The symbol that a cell's text comes to: '1' for "1.0" and "TRUE", 'X' for "x", a space for
/// nothing. 0 if it is not a cell.
char symbol_of(Span cell);

/// The same, but "Start" and "End" are ends too, as in a sheet that writes only its walls.
char symbol_of_field(Span field);

/// Whether this is the text of a cell, other than a blank.
bool is_cell(Span text);

/// Whether a string's text is a whole row, and not one cell or a word.
bool is_row_string(Span text);

/// 2024-03-01, 1/3/2024 or 01.03.2024, with any time.
bool is_date(Span line);

/// Whether a line is written for people, like a title, and so is not a row.
bool is_text_line(Span line);

}  // namespace ringwalk::parsing

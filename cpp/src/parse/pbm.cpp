#include "parse/readers.h"

namespace ringwalk::parsing {
namespace {

Span skip_space_and_comments(Span rest) {
  for (rest = trim_start(rest, kWhitespace); rest[0] == '#';) {
    rest = trim_start(from(rest, "\n"), kWhitespace);
  }
  return rest;
}

}  // namespace

Chars read_pbm(Source& source, Builder& builder, Span rest) {
  const Span magic = take(rest, until(rest, " \t\n#").size());
  const Span header = rest = skip_space_and_comments(rest);
  const std::int64_t width = take_number(rest);
  if (!is_any_word(magic, "P1 P2 P3 P4 P5 P6") || width < 0) {
    return nullptr;
  }
  rest = skip_space_and_comments(rest);
  const std::int64_t height = take_number(rest);
  if (magic[1] != '1') {
    source.refuse("bad-text", "@w begins a picture that is not plain PBM (P1). Save it as PNG.",
                  magic);
  }
  if (width < 1 || height < 1) {
    source.refuse("bad-text", "The header at @p needs a width and a height above 0.", header);
  }
  source.check_size(height, width, header);

  // Line ends mean nothing here: long rows are wrapped.
  for (rest = skip_space_and_comments(rest);
       is_digit(rest[0]) || (!rest.empty() && builder.rows() != height);
       rest = skip_space_and_comments(rest)) {
    const Span cell = take(rest, 1);
    builder.add(cell, is_one_of(cell[0], "01") ? cell[0] : '\0');
    if (builder.pending() == width) {
      builder.end_row(cell);
    }
  }
  if (builder.pending() > 0 || builder.rows() != height) {
    source.refuse("size-mismatch", "The header at @p says @n cells, but the grid has @N.", header,
                  width * height, builder.rows() * width + builder.pending());
  }
  if (contains(rest, "P1")) {
    source.refuse_second_grid(rest);
  }
  source.note_skipped(rest);
  return "pbm";
}

}  // namespace ringwalk::parsing

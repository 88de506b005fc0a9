#include "parse/readers.h"

namespace ringwalk::parsing {

Chars read_moving_ai(Source& source, Builder& builder, Span rest) {
  const Span magic = take_token(rest);
  const Span type = take_token(rest);
  const Span header = take_token(rest);
  if (!is_any_word(magic, "TYPE") ||
      (!starts_with(type, "OCTILE") && !is_any_word(header, "HEIGHT WIDTH"))) {
    return nullptr;
  }
  if (!is_any_word(type, "OCTILE")) {
    source.refuse("bad-text", "The map type @w is another format. Only \"octile\" is read.", type);
  }

  std::int64_t height = -1;
  std::int64_t width = -1;
  Span key = header;
  for (; is_any_word(key, "HEIGHT WIDTH"); key = take_token(rest)) {
    rest = trim_start(rest);
    (upper(key[0]) == 'H' ? height : width) = take_number(rest);
  }
  if (height < 0 || width < 0 || !is_any_word(key, "MAP")) {
    source.refuse("bad-text", "The header breaks off at @p. It needs height, width and map.", key);
  }
  source.check_size(height, width, header);

  constexpr Chars kTerrain = ".@GSOTWgsotw";
  while (!rest.empty()) {
    const Span row = trim(take_line(rest));
    if (builder.rows() >= height && !has_only(row, kTerrain) && is_text_line(row) &&
        !contains(rest, "OCTILE")) {
      source.note_skipped(covering(row, rest));
      break;
    }
    for (const char& c : row) {
      builder.add({&c, &c + 1}, is_one_of(c, kTerrain) ? upper(c) : '\0');
    }
    if (!row.empty()) {
      builder.end_row(row);
    }
  }
  builder.check_stated_size(header, height, width);
  // For a walker on land, swamp (S) is passable, and water (W) is not.
  builder.set_roles(".GS", "@OTW");
  source.note(
      "Moving AI's own benchmark cuts no corners. Turn corner cutting off to follow its moves.");
  return "moving-ai";
}

}  // namespace ringwalk::parsing

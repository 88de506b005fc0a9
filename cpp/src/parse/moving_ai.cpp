#include "parse/readers.h"

namespace ringwalk::parsing {
namespace {

/// For a walker on land: swamp (S) is passable, and water (W) is not.
Role terrain_role(char terrain) {
  if (is_one_of(upper(terrain), ".GS")) {
    return Role::kOpen;
  }
  return is_one_of(upper(terrain), "@OTW") ? Role::kWall : Role::kNone;
}

}  // namespace

const char* read_moving_ai(Source& source, Builder& builder, Span text) {
  Span rest = text;
  Span key = take_token(rest);
  if (!is_any_word(key, "TYPE")) {
    return nullptr;
  }
  const Span type = take_token(rest);
  key = take_token(rest);
  if (!starts_with(type, "OCTILE") && !is_any_word(key, "HEIGHT WIDTH")) {
    return nullptr;
  }
  if (!is_any_word(type, "OCTILE")) {
    source.refuse("bad-text", "The map type @w is another format. Only \"octile\" is read.",
                  {type});
  }

  const Span header = key;
  std::int64_t height = -1;
  std::int64_t width = -1;
  for (; is_any_word(key, "HEIGHT WIDTH"); key = take_token(rest)) {
    rest = trim_start(rest);
    (upper(key[0]) == 'H' ? height : width) = take_number(rest);
  }
  if (height < 0 || width < 0 || !is_any_word(key, "MAP")) {
    source.refuse("bad-text", "The header breaks off at @p. It needs height, width and map.",
                  {key});
  }
  source.check_size(height, width, header);

  while (!rest.empty()) {
    const Span row = trim(take_line(rest));
    const bool is_terrain = has_only(row, ".@GSOTWgsotw");
    if (builder.rows() >= height && !is_terrain && is_text_line(row) && !contains(rest, "OCTILE")) {
      source.note_skipped(between(begin_of(row), end_of(rest)));
      break;
    }
    for (const char& terrain : row) {
      builder.add({&terrain, 1}, terrain_role(terrain));
    }
    if (!row.empty()) {
      builder.end_row(row);
    }
  }
  check_stated_size(source, builder, header, height, width);
  source.note(
      "Moving AI's own benchmark cuts no corners. Turn corner cutting off to follow its moves.");
  return "moving-ai";
}

}  // namespace ringwalk::parsing

#include "ringwalk/parse.h"

#include <utility>

#include "parse/readers.h"

namespace ringwalk {
namespace parsing {
namespace {

/// The forms that name themselves in their first line, below any title.
const char* read_by_header(Source& source, Builder& builder) {
  constexpr int kLongestTitle = 32;
  Span rest = source.text();
  for (int lines = 0; lines < kLongestTitle; ++lines) {
    rest = trim_start(rest, kWhitespace);
    for (const auto read : {read_moving_ai, read_pbm}) {
      if (const char* format = read(source, builder, rest)) {
        source.note_skipped(between(begin_of(source.text()), begin_of(rest)));
        return format;
      }
    }
    const Span line = take_line(rest);
    if (!is_text_line(line) && !has_only(line, "-")) {
      break;
    }
  }
  return nullptr;
}

}  // namespace
}  // namespace parsing

Result<Parsed> parse(std::string text, ParseOptions options) {
  using namespace parsing;
  try {
    Source source(std::move(text), options);
    Builder builder(source);
    const char* format = nullptr;
    for (const auto read : {read_by_header, read_wrapped, read_array, read_plain}) {
      format = format != nullptr ? format : read(source, builder);
    }
    Parsed parsed = builder.finish(format);
    parsed.notes = source.notes();
    return parsed;
  } catch (const Refusal& refusal) {
    return refusal.error;
  }
}

}  // namespace ringwalk

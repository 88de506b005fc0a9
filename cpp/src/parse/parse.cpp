#include "ringwalk/parse.h"

#include "parse/readers.h"

namespace ringwalk {
namespace {

using namespace parsing;

/// The forms that name themselves in their first line, below any title.
Chars read_by_header(Source& source, Builder& builder) {
  constexpr int kLongestTitle = 32;
  Span rest = source.text();
  for (int lines = 0; lines < kLongestTitle; ++lines) {
    rest = trim_start(rest, kWhitespace);
    for (const auto read : {read_moving_ai, read_pbm}) {
      if (const Chars format = read(source, builder, rest)) {
        source.note_skipped(source.before(rest));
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

Result<Parsed> parse(std::string text, ParseOptions options) {
  try {
    Source source(std::move(text), options);
    Builder builder(source);
    Chars format = nullptr;
    for (const auto read : {read_by_header, read_wrapped, read_array, read_plain}) {
      format = format != nullptr ? format : read(source, builder);
    }
    return builder.finish(format);
  } catch (Error& error) {
    return std::move(error);
  }
}

}  // namespace ringwalk

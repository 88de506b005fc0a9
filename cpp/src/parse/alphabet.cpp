#include "parse/alphabet.h"

#include <algorithm>

namespace ringwalk::parsing {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr char kInvisible = 1;
constexpr char kEllipsis = 2;

struct LookAlike {
  std::uint16_t from;
  std::uint16_t to;
  char plain;
};

/// The first range that holds a character counts.
constexpr auto kLookAlikes = std::to_array<LookAlike>({
    {0x000B, 0x000D, '\n'},       {0x001A, 0x001A, kInvisible}, {0x0085, 0x0085, '\n'},
    {0x00A0, 0x00A0, ' '},        {0x00AD, 0x00AD, kInvisible}, {0x00D7, 0x00D7, 'x'},
    {0x2000, 0x200A, ' '},        {0x200B, 0x200F, kInvisible}, {0x2010, 0x2015, '-'},
    {0x2018, 0x201B, '\''},       {0x201C, 0x201F, '"'},        {0x2026, 0x2026, kEllipsis},
    {0x2028, 0x2029, '\n'},       {0x202A, 0x202E, kInvisible}, {0x202F, 0x202F, ' '},
    {0x2060, 0x2069, kInvisible}, {0x2212, 0x2212, '-'},        {0x22EE, 0x22F1, kEllipsis},
    {0x2500, 0x2501, '-'},        {0x2502, 0x2503, '|'},        {0x2550, 0x2550, '-'},
    {0x2551, 0x2551, '|'},        {0x2504, 0x257F, '+'},        {0x3000, 0x3000, ' '},
    {0xFE00, 0xFE0F, kInvisible}, {0xFEFF, 0xFEFF, kInvisible},
});

/// The ASCII character that looks like this one, or 0 if there is none.
char look_alike(char32_t code) {
  if (code >= U'！' && code <= U'～') {
    return static_cast<char>(code - U'！' + '!');
  }
  for (const auto [from, to, plain] : kLookAlikes) {
    if (code >= from && code <= to) {
      return plain;
    }
  }
  return 0;
}

/// Reads the character at `index` and steps past it. Broken UTF-8 gives the replacement character.
char32_t decode(Span text, std::size_t& index) {
  const int lead = byte_of(text[index++]);
  if (lead < 0x80) {
    return lead;
  }
  if (lead < 0xC2 || lead > 0xF4) {
    return kReplacement;
  }
  const int length = 1 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  char32_t code = lead & (0x3F >> length);
  for (int i = 0; i < length; ++i) {
    if ((byte_of(text[index]) & 0xC0) != 0x80) {
      return kReplacement;
    }
    code = code << 6 | (byte_of(text[index++]) & 0x3F);
  }
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code < 0x80 || code > 0x10FFFF || is_surrogate ? kReplacement : code;
}

}  // namespace

void Alphabet::narrow(std::string& text) {
  const std::string_view wide = text;
  char* out = text.data();
  for (std::size_t index = 0; index < wide.size();) {
    const char c = wide[index];
    if ((byte_of(c) >= ' ' && byte_of(c) < 0x7F) || c == '\n' || c == '\t') {
      *out++ = c;
      ++index;
      continue;
    }
    const char32_t code = decode(Span(wide), index);
    const char plain = look_alike(code);
    if (plain == kInvisible || (code == '\r' && Span(wide)[index] == '\n')) {
      continue;
    }
    if (plain == kEllipsis) {
      // Word processors make one of any three dots. It took three bytes, so they fit.
      out = std::fill_n(out, 3, '.');
    } else {
      *out++ = plain != 0 ? plain : byte_for(code < 0xA0 ? kReplacement : code);
    }
  }
  text.resize(out - text.data());
}

char Alphabet::byte_for(char32_t code) {
  int byte = kFirstWall;
  for (char32_t& known : codes_) {
    if (known == 0 || known == code) {
      known = code;
      return static_cast<char>(byte);
    }
    ++byte;
  }
  return static_cast<char>(kFirstOtherScript);
}

void Alphabet::widen(Span text, std::string& out) const {
  for (const char c : text) {
    if (byte_of(c) < kFirstWall) {
      out += c == '\n' || c == '\t' ? ' ' : c;
      continue;
    }
    const char32_t code = codes_[byte_of(c) - kFirstWall];
    int length = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    out += static_cast<char>(0xFF80 >> length | code >> (6 * length));
    while (length-- > 0) {
      out += static_cast<char>(0x80 | (code >> (6 * length) & 0x3F));
    }
  }
}

}  // namespace ringwalk::parsing

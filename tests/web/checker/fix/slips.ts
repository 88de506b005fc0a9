const MARKED = /«([^¦]*)¦([^»]*)»/g;

/** Reads a text in which each «wrong¦right» stands for two versions of the code. */
export function slip(text) {
  return { wrong: text.replace(MARKED, '$1'), right: text.replace(MARKED, '$2') };
}

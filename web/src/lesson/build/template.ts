// The markup that the lesson and the next steps share.

export interface Chapter {
  id: string;
  title: string;
}

/** A live figure's title, and the picture that stands for it in print and without JavaScript. */
export type Placeholder = [title: string, still: string];

/** Replaces each `{{name}}` with its value. A name that has none stops the build. */
export function fill(html: string, values: Record<string, string>): string {
  return html.replace(/\{\{(.*?)\}\}/g, (_, name: string) => {
    if (Object.hasOwn(values, name)) return values[name];
    throw new Error(
      `The lesson uses {{${name}}}, which is not among: ${Object.keys(values).join(', ')}.`,
    );
  });
}

export function contentsHtml(chapters: readonly Chapter[]): string {
  return chapters.map(({ id, title }) => `<li><a href="#${id}">${title}</a></li>`).join('');
}

/** `sources` holds each chapter's text under a path that ends in `NUMBER-ID.html`. */
export function chaptersHtml(
  chapters: readonly Chapter[],
  sources: Record<string, string>,
  noun: string,
): string {
  const sections = chapters.map(({ id, title }, index) => {
    const path = Object.keys(sources).find((each) => each.endsWith(`/${index + 1}-${id}.html`));
    if (!path) throw new Error(`There is no file named ${index + 1}-${id}.html.`);
    return chapterHtml({ id, title }, `${noun} ${index + 1}`, sources[path]);
  });
  return sections.join('\n');
}

export function chapterHtml({ id, title }: Chapter, eyebrow: string, body: string): string {
  const section = `<section class="chapter" id="${id}" aria-labelledby="${id}-title">
      <h2 id="${id}-title"><span class="eyebrow">${eyebrow}</span> <a class="address" href="#${id}">${title}</a></h2>
      <a class="to-contents" href="#contents">↑ Contents</a>
      ${body}
    </section>`;
  // No line breaks inside "5 × 5", or just before a lone -1.
  return section.replaceAll(' × ', '&nbsp;×&nbsp;').replace(/\s+-1\b/g, '&nbsp;-1');
}

export function figureHtml(name: string, [title, still]: Placeholder, look = ''): string {
  return `<figure class="card figure-card ${look}" data-figure="${name}">
      <figcaption>${title}</figcaption>
      <div class="slot stack"><div class="still stack">${still}</div></div>
    </figure>`;
}

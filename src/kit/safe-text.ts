// Users' text, made safe to show anywhere. Markup is the business of each chat platform.

/** One line, with no terminal controls and no marks that reorder what follows. */
export function oneLine(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .replace(/[\t-\r\u0085\u2028\u2029]+/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')
    .replace(/\p{Surrogate}/gu, '\ufffd');
}

let segmenter: Intl.Segmenter | undefined;

/** At most `most` UTF-16 units, cut between characters as a reader sees them. */
export function shorten(text: string, most: number): string {
  if (text.length <= most) return text;
  segmenter ??= new Intl.Segmenter();
  const cut = segmenter.segment(text.slice(0, most + 1)).containing(most - 1)!;
  return `${text.slice(0, cut.index)}…`;
}

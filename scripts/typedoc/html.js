const ENTITIES = { lt: '<', gt: '>', amp: '&', quot: '"', '#39': "'", nbsp: ' ' };

/** What a reader would call the text of some HTML from TypeDoc, on one line. */
export const textOf = (html) =>
  html
    .replace(/<(button|nav)\b[^]*?<\/\1>|<p class="used-in">[^]*?<\/p>|<span hidden>[^<]*/g, '')
    .replace(/<\/?(?:a|span|code|em|strong|wbr)\b[^>]*>/g, '')
    .replace(/<[^>]*>/g, ' ')
    .replace(/&(lt|gt|amp|quot|#39|nbsp);/g, (_, name) => ENTITIES[name])
    .replace(/\s+/g, ' ')
    .trim();

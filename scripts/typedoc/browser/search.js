// Fills TypeDoc's search dialog from the index that search-index.js wrote.
/* global document, window */

{
  const MOST_RESULTS = 10;
  const WEIGHTS = { guide: 1.5, reference: 1, example: 0.4 };
  /** Other pages use commands and flags, and these explain them. */
  const HOMES = { '!': 'guides/chatbots.html#what-players', '-': 'guides/command-line' };
  const SMALL_WORDS = new Set('a an and can do does how i in is my of the to what with'.split(' '));
  /** What readers type, and the manual's own words for it. A query is tried both ways. */
  const OTHER_WORDS = {
    commands: ['command line', 'what players can type'],
    'cli, terminal': ['command line'],
    'persist, persistence, persistent, storage, database': ['saves', 'store'],
    'serialise, serialisation, stringify': ['saves', 'save'],
    'deserialise, restore, resume': ['saves', 'load'],
    undo: ['rewind'],
    'resign, forfeit': ['leave'],
    exception: ['errors'],
    'ai, cpu, difficulty': ['the computer'],
    'probability, probabilities': ['odds'],
    'expected value, average': ['payoffs', 'mean'],
    'monte carlo': ['simulation'],
    'mcts, expectimax, minimax': ['tree search'],
    'i18n, localise, localisation, translation': ['languages'],
    'provably fair': ['dice that players can check'],
    'custom game': ['writing a ruleset'],
    'install, getting started, quick start': ['roll-or-hold'],
    'performance, speed': ['benchmarks'],
    timeout: ['when nobody types'],
    multiplayer: ['online', 'applyMove'],
    'yahtzee, yacht': ['five dice'],
    license: ['licence'],
    color: ['colour'],
  };

  const [field, results, status, script] = ['input', 'results', 'status', 'script'].map((part) =>
    document.getElementById(`tsd-search-${part}`),
  );

  /** The package's name is one word, or every page would be about rolling and holding. */
  const wordsOf = (text) => text.toLowerCase().match(/roll-or-hold|[\p{L}\p{N}]+/gu) ?? [];
  /** So that "analyze" is "analyse". */
  const british = (text) => text.replace(/(?<=\w\w[iy])z(?=e|ing|ation)/g, 's');
  /** So that "saving" finds "saves". */
  const stem = (word) =>
    word.length > 3 ? british(word).replace(/(?:ing|e[sd]?|s)$/, '') || word : word;
  /** Stems with a space on each side, so that a word or a phrase is found as plain text. */
  const spaced = (words) => ` ${words.map(stem).join('  ')} `;
  const count = (text, part) => text.split(part).length - 1;

  let index;

  /** The query, and the same in the manual's words. */
  function wordingsOf(query) {
    const words = wordsOf(query);
    const others = Object.entries(OTHER_WORDS).flatMap(([theirs, ours]) =>
      theirs.split(', ').flatMap((phrase) => {
        const part = wordsOf(phrase);
        const at = words.findIndex((_, i) => spaced(words.slice(i)).startsWith(spaced(part)));
        if (at < 0) return [];
        return ours.map((own) =>
          [...words.slice(0, at), own, ...words.slice(at + part.length)].join(' '),
        );
      }),
    );
    return [query, ...others];
  }

  /** Returns a function that says how well an entry of the index fits the query. */
  function scorer(query) {
    const words = wordsOf(query);
    const name = british(query.replace(/\(.*/, '').trim());
    // "turn game" is also `turnGame`.
    const joined = british(words.join(''));
    const telling = words.filter((word) => !SMALL_WORDS.has(word));
    // A word may be unfinished, so only its start has to match.
    const terms = (telling.length > 0 ? telling : words).map((word) => {
      const start = ` ${stem(word)}`;
      const found = index.filter(({ text }) => text.includes(start)).length;
      return { start, rarity: Math.log(1 + index.length / (1 + found)) };
    });
    const allRarity = terms.reduce((sum, { rarity }) => sum + rarity, 0);

    // A chat's `!hint` or a flag such as `--seed` is not the plain word, so it must be there as typed.
    const typed = query.toLowerCase().match(/(?<!\S)(?:!|--)[a-z][\w-]*/g) ?? [];

    return ({ section, title, text }) => {
      if (!typed.every((each) => section.text.includes(each))) return 0;
      if (section.title === name) return Number.MAX_VALUE;
      if (words.length > 1 && section.title.toLowerCase() === joined) return Number.MAX_VALUE;
      let sum = 0;
      for (const { start, rarity } of terms) {
        const times = count(text, start) + count(text, `${start} `);
        if (times === 0) return 0;
        const inTitle = title.includes(`${start} `) ? 2 : Number(title.includes(start));
        sum += (rarity / allRarity) * (inTitle + times / (times + 1 + text.length / 1000));
      }
      const isPhrase = words.length > 1 && text.includes(spaced(words));
      const isAtHome = typed.some((each) => section.url.startsWith(HOMES[each[0]]));
      return sum * WEIGHTS[section.kind] * (isPhrase ? 3 : 1) * (isAtHome ? 10 : 1);
    };
  }

  function rank(query) {
    index ??= window.searchSections.map((section) => ({
      section,
      title: spaced(wordsOf(section.title)),
      text: spaced(wordsOf(`${section.page ?? ''} ${section.title} ${section.text}`)),
    }));
    const scorers = wordingsOf(query).map(scorer);
    return index
      .map((entry) => ({ ...entry.section, score: Math.max(...scorers.map((of) => of(entry))) }))
      .filter((section) => section.score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_RESULTS);
  }

  /** A line of the text, from just before the query or else its longest word. */
  function excerpt(text, query) {
    const parts = [query.toLowerCase(), ...wordsOf(query).sort((a, b) => b.length - a.length)];
    const at = parts.map((part) => text.toLowerCase().indexOf(part)).find((i) => i >= 0) ?? 0;
    const from = at < 30 ? 0 : text.lastIndexOf(' ', at - 20) + 1;
    return `${from > 0 ? '…' : ''}${text.slice(from, from + 160)}`;
  }

  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  function show() {
    if (!window.searchSections) return;
    const query = field.value.trim();
    const items = rank(query).map(({ url, kind, page, title, text }, i) =>
      make(
        'li',
        { id: `search-result-${i}`, role: 'option', ariaSelected: 'false' },
        make(
          'a',
          { href: document.documentElement.dataset.base + url, tabIndex: -1 },
          make('strong', {}, page ? `${page}: ${title}` : title),
          make('small', {}, kind),
          make('span', {}, excerpt(text, query)),
        ),
      ),
    );
    results.replaceChildren(...items);
    field.removeAttribute('aria-activedescendant');
    status.replaceChildren(
      ...(query && items.length === 0 ? [make('div', {}, 'Nothing was found.')] : []),
    );
  }

  field.addEventListener('input', show);
  field.addEventListener('keydown', ({ key }) => {
    const isChosen = field.getAttribute('aria-activedescendant');
    if (key === 'Enter' && !isChosen) results.querySelector('a')?.click();
  });
  // A result on the same page loads nothing, so the dialog would stay over it. TypeDoc takes away its
  // overlay and lets the page scroll again only when it closes the dialog itself, as for Escape.
  results.addEventListener('click', () =>
    results.closest('dialog').dispatchEvent(new window.Event('cancel')),
  );
  script.addEventListener('load', show);
  field.addEventListener('focus', show, { once: true });
}

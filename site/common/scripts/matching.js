// Finding words in the search index, whatever their case and accents, and in scripts without spaces.
{
  const PLAIN = { þ: "th", ð: "d", đ: "d", ø: "o", ł: "l", æ: "ae", œ: "oe", ß: "ss", ς: "σ", ı: "i", "’": "'", "‘": "'" };
  const BEFORE = 45;
  const EXCERPT = 150;

  Forge.unaccented = (text) =>
    text.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f]/g, "").replace(/[þðđøłæœßςı’‘]/g, (c) => PLAIN[c]);

  Forge.wordsOf = (query) => Forge.unaccented(query).split(/[\s"“”,]+/).filter(Boolean);

  Forge.passagesOf = (pages) =>
    pages.flatMap(([path, title, section, parts]) =>
      parts.map(([anchor, heading, text]) => ({
        address: anchor ? `${path}#${anchor}` : path,
        name: heading || title,
        place: heading ? title : section,
        isPage: !heading,
        text,
        bare: { name: Forge.unaccented(heading || title), title: Forge.unaccented(title), text: Forge.unaccented(text) },
      })),
    );

  /** 0 if `word` is absent, 1 if it is only inside another, 3 if it starts one. */
  const strength = (text, word) => {
    let at = text.indexOf(word);
    if (at < 0) return 0;
    while (at > 0 && /[a-z]/.test(text[at - 1])) at = text.indexOf(word, at + 1);
    return at < 0 ? 1 : 3;
  };

  const score = ({ bare, isPage }, words) => {
    const own = words.map((word) => 6 * strength(bare.name, word) + strength(bare.text, word));
    if (!Forge.sum(own) || words.some((word, index) => !own[index] && !bare.title.includes(word))) return 0;
    const phrase = words.join(" ");
    return Forge.sum(own) + 20 * (bare.name === phrase) + 2 * bare.text.includes(phrase) + 4 * (isPage && own[0] > 3);
  };

  /** The passages that have every word, best first. */
  Forge.find = (passages, words) =>
    passages
      .map((passage) => [score(passage, words), passage])
      .filter(([points]) => points)
      .sort((a, b) => b[0] - a[0])
      .map(([, passage]) => passage);

  /** The part of `text` around the first of `words`, as nodes, with each of them marked. */
  Forge.excerpt = (text, words) => {
    const letters = [...text];
    const pieces = letters.map((letter) => (letter < "\x80" ? letter.toLowerCase() : Forge.unaccented(letter)));
    const source = pieces.flatMap((piece, index) => Array(piece.length).fill(index));
    const bare = pieces.join("");
    const marked = letters.map(() => false);
    for (const word of words) {
      for (let at = bare.indexOf(word); at >= 0; at = bare.indexOf(word, at + word.length)) {
        marked.fill(true, source[at], source[at + word.length - 1] + 1);
      }
    }
    const first = marked.indexOf(true);
    let start = letters.length > EXCERPT ? Math.max(0, first - BEFORE) : 0;
    const space = letters.indexOf(" ", start);
    if (start && space >= 0 && space < first) start = space + 1;
    const end = Math.min(letters.length, start + EXCERPT);
    const nodes = [start ? "…" : ""];
    for (let from = start, to = start; from < end; from = to) {
      while (to < end && marked[to] === marked[from]) to++;
      const run = letters.slice(from, to).join("");
      nodes.push(marked[from] ? Forge.make("mark", {}, run) : run);
    }
    return [...nodes, end < letters.length ? "…" : ""];
  };
}

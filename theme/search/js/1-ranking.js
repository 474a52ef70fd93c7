// Finds the sections that best answer a query. MiniSearch scores each word, and the words' scores are combined here.

/** How much a word counts in each part of a section. */
const FIELDS = { heading: 2.5, keywords: 3, chapter: 0.7, description: 0.5, text: 1 };
/** How much a word counts that only stands for the one that was typed. */
const ALIKE = 0.7;
/** What is gained if all the query's neighbouring words are neighbours in a section's names, and in its text. */
const IN_ORDER = { names: 1.5, text: 0.5 };
/** What a score is multiplied by if one of a section's names has just the query's words, and if it is not in a lesson. */
const [EXACT_NAME, NO_LESSON] = [1.7, 0.7];
/** A result with less than this share of the best score is left out. */
const WEAKEST_RESULT = 0.12;

const commonTerms = new Set(termsOf(BOOK.words.common));
const alikeTerms = BOOK.words.alike.split("|").map(termsOf);

/** @typedef {{ section: Section, score: number, words: number, terms: Set<string> }} Hit */

// biome-ignore lint/correctness/noUnusedVariables: the scripts are joined, and the later ones use it.
class Finder {
  /** Every term of the book. @type {Set<string>} */
  terms = new Set();

  index = new MiniSearch({
    fields: Object.keys(FIELDS),
    tokenize: (text) => termsOf(text).filter((term) => !commonTerms.has(term)),
    processTerm: (term) => this.terms.add(term) && term,
    searchOptions: { boost: FIELDS, tokenize: (term) => [term], processTerm: (term) => term },
  });

  /** Reads the book a little at a time, so that the reader can go on typing. */
  read() {
    const documents = BOOK.sections.map((section, id) => ({ ...section, id }));
    return this.index.addAllAsync(documents, { chunkSize: 25 });
  }

  /** The best sections, best first, each with the terms that matched. @param {string} query */
  find(query) {
    const typed = termsOf(query)
      .slice(0, 40)
      .flatMap((term) => this.parted(term));
    const telling = typed.filter((term) => !commonTerms.has(term));
    // The last word may be unfinished, and then it may only look like a common one.
    const unfinished = /\S$/.test(query) ? typed.at(-1) : undefined;
    const wanted = [...new Set(telling.length > 0 ? telling : typed)];
    /** @type {Map<number, Hit>} */
    const hits = new Map();
    for (const term of wanted) {
      for (const [id, { score, terms }] of this.matches(term, term === unfinished)) {
        const section = /** @type {Section} */ (BOOK.sections[id]);
        const hit = hits.get(id) ?? { section, score: 0, words: 0, terms: new Set() };
        hits.set(id, {
          section,
          score: hit.score + score,
          words: hit.words + 1,
          terms: new Set([...hit.terms, ...terms]),
        });
      }
    }
    const ranked = [...hits.values()]
      .filter((hit) => 2 * hit.words >= wanted.length)
      .map((hit) => ({ ...hit, score: hit.score * (hit.words / wanted.length) * merit(hit.section, typed) }))
      .sort((one, other) => other.score - one.score);
    const least = WEAKEST_RESULT * (ranked[0]?.score ?? 0);
    return ranked.filter((hit) => hit.score >= least).slice(0, BOOK.mostResults);
  }

  /** An unknown term as the two that were run together in it, as in “nimsum”. @param {string} term */
  parted(term) {
    for (let cut = 3; cut <= term.length - 3 && !this.terms.has(term) && !/\d/.test(term); cut++) {
      const parts = [term.slice(0, cut), term.slice(cut)];
      if (parts.every((part) => this.terms.has(part))) return parts;
    }
    return [term];
  }

  /**
   * Each section's best match for one term: itself, a word for the same thing, or a misspelling's cure.
   * @param {string} term
   * @param {boolean} isUnfinished
   */
  matches(term, isUnfinished) {
    const isWord = !/\d/.test(term);
    // Without a stemmer, near spellings stand in for a word's other forms.
    const isLoose = isWord && !(isEnglish && this.terms.has(term));
    const options = {
      prefix: isLoose || (isWord && isUnfinished),
      fuzzy: isLoose && term.length > 3 && 0.25,
      maxFuzzy: 2,
    };
    const others = alikeTerms.find((group) => group.includes(term))?.filter((other) => other !== term) ?? [];
    const found = [
      ...this.index.search(term, { ...options, weights: { prefix: isLoose ? 0.4 : 0.1, fuzzy: 0.4 } }),
      ...others.flatMap((other) => this.index.search(other, { boostTerm: () => ALIKE })),
    ];
    return new Map(found.sort((one, other) => one.score - other.score).map((match) => [match.id, match]));
  }
}

/** Terms in their order, in a form in which a run of them can be looked for. @param {string[]} terms */
const inOrder = (terms) => ` ${terms.join(" ")} `;
/** The same for any two phrases with the same telling words. @param {string[]} terms */
const gist = (terms) => [...new Set(terms.filter((term) => !commonTerms.has(term)))].sort().join();

/** @type {Map<Section, { gists: string[], names: string, text: string }>} */
const phrasings = new Map();

/** A section's names, which are its heading and each phrase of its keywords, and its text. @param {Section} section */
function phrasingOf(section) {
  const names = () => [section.heading, ...section.keywords.split(/[,:，、]/)].map(termsOf);
  const phrasing = phrasings.get(section) ?? {
    gists: names().map(gist).filter(Boolean),
    names: names().map(inOrder).join("|"),
    text: inOrder(termsOf(`${section.description} ${section.text}`)),
  };
  phrasings.set(section, phrasing);
  return phrasing;
}

/**
 * What a section's score is multiplied by, for all that the words do not show one by one.
 * @param {Section} section
 * @param {string[]} typed
 */
function merit(section, typed) {
  const { gists, names, text } = phrasingOf(section);
  const pairs = typed.slice(1).map((_, place) => inOrder(typed.slice(place, place + 2)));
  const share = (/** @type {string} */ terms) =>
    pairs.filter((pair) => terms.includes(pair)).length / Math.max(1, pairs.length);
  const order = 1 + IN_ORDER.names * share(names) + IN_ORDER.text * share(text);
  return order * (gists.includes(gist(typed)) ? EXACT_NAME : 1) * (section.isLesson ? 1 : NO_LESSON);
}

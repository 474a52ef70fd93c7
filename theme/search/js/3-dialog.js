// Shows what is found in the dialog that `theme/js/search.js` has opened.

/** How many words of a section are shown. */
const EXCERPT = 26;

/**
 * @param {Sentence} sentence
 * @param {Record<string, string | number>} values
 */
const say = (sentence, values = {}) =>
  BOOK.words[sentence].replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/**
 * The stretch of a section that has most of the terms, with those marked.
 * @param {Hit} hit
 * @returns {(string | Node)[]}
 */
function excerpt({ section, terms }) {
  const text = section.description || section.text;
  const words = [...text.matchAll(WORD)];
  const isHit = words.map(([word]) => terms.has(termOf(word)));
  const variety = (/** @type {number} */ from) =>
    new Set(
      words
        .slice(from, from + EXCERPT)
        .map(([word]) => termOf(word))
        .filter((term) => terms.has(term)),
    ).size;
  const starts = words.flatMap((_, place) => (isHit[place] ? [Math.max(0, place - 5)] : []));
  const first = section.description
    ? 0
    : starts.reduce((best, from) => (variety(from) > variety(best) ? from : best), 0);
  const last = section.description ? words.length : first + EXCERPT;
  let shown = first > 0 ? (words[first]?.index ?? 0) : 0;
  /** @type {(string | Node)[]} */
  const parts = [first > 0 ? "…" : ""];
  for (const { 0: textContent, index } of words.filter(
    (_, place) => isHit[place] && place >= first && place < last,
  )) {
    parts.push(text.slice(shown, index), Object.assign(document.createElement("mark"), { textContent }));
    shown = index + textContent.length;
  }
  return [...parts, text.slice(shown, words[last]?.index).trimEnd(), words[last] ? "…" : ""];
}

/**
 * @param {string} href
 * @param {string} textContent
 * @param {(string | Node)[]} beneath
 */
function resultItem(href, textContent, beneath) {
  const item = document.createElement("li");
  item.append(Object.assign(document.createElement("a"), { href, textContent }), ...beneath);
  return item;
}

/**
 * The solver, if the query holds a position, and then the sections.
 * @param {Finder} finder
 * @param {string} query
 * @param {string} root The way to the site's root.
 */
function resultsFor(finder, query, root) {
  const addressOf = (/** @type {string} */ page) => root + page.split("/").map(encodeURIComponent).join("/");
  const sections = finder.find(query).map((hit) => {
    const { page, anchor, chapter, heading } = hit.section;
    const isSame = !heading || termsOf(heading).join() === termsOf(chapter).join();
    // `?found` asks the page to show any text that waits for a guess.
    const href = `${addressOf(page)}?found${anchor && `#${encodeURIComponent(anchor)}`}`;
    return resultItem(href, isSame ? chapter : `${chapter} » ${heading}`, excerpt(hit));
  });
  const asked = positionIn(query);
  if (!asked || !BOOK.solver) return { sections, offers: [] };
  const offer = resultItem(`${addressOf(BOOK.solver)}#${asked.fragment}`, say("solve", asked), [
    say("solver", asked),
  ]);
  offer.className = "offer";
  return { sections, offers: [offer] };
}

/** @param {HTMLElement} dialog */
async function startSearch(dialog) {
  const field = dialog.querySelector("input");
  const status = dialog.querySelector("p");
  const list = dialog.querySelector("ol");
  if (!field || !status || !list) return;
  document.head.append(Object.assign(document.createElement("style"), { textContent: BOOK.sheet }));
  const finder = new Finder();
  await finder.read();

  const show = () => {
    const { offers, sections } = resultsFor(finder, field.value.slice(0, 5000), dialog.dataset.root ?? "");
    list.replaceChildren(...offers, ...sections);
    const count = sections.length;
    const outcome = count > 0 || offers.length > 0 ? say("found", { count }) : say("nothing");
    status.textContent = field.value.trim() && outcome;
  };
  // The opener notes Enter, even while this script is on its way.
  const follow = () => {
    if (dialog.matches("[open][data-entered]")) list.querySelector("a")?.click();
    delete dialog.dataset.entered;
  };
  field.addEventListener("input", show);
  field.addEventListener("keydown", follow);
  dialog.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing) return;
    const stops = [field, ...list.querySelectorAll("a")];
    event.preventDefault();
    stops[stops.findIndex((stop) => stop.matches(":focus")) + step]?.focus();
  });
  show();
  follow();
}

const openedDialog = document.getElementById("site-search");
if (openedDialog) startSearch(openedDialog);

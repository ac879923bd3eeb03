// The worker behind the theme's search box. It looks for text as it is typed, so Japanese needs no cutting into words.
const [SETUP, READY, QUERY, RESULT] = [0, 1, 2, 3];
const SHOWN = 160;
// Spaces, punctuation, and a particle between two words: 初段は何点 is 初段 and 何点.
const BETWEEN_WORDS = /[\s\p{P}]+|(?<=[^ぁ-ん])[はのをがにとでや](?=[^ぁ-ん])/u;

let sections = [];

const plain = (html) => html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ").trim();
const escape = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#x27": "'", "#39": "'" };
const unescape = (text) => text.replace(/&(#?\w+);/g, (whole, name) => ENTITIES[name] ?? whole);
const fold = (text) => text.normalize("NFKC").toLowerCase().replace(/’/g, "'").replace(/\s+/g, " ").trim();

function scoreOf({ foldedTitle: title, foldedText: text }, query, words) {
  const found = words.map((word) => (title.includes(word) ? 20 : 0) + Math.min(5, text.split(word).length - 1));
  if (!found.some(Boolean)) return 0;
  const whole = title === query ? 10_000 : title.includes(query) ? 1000 : text.includes(query) ? 100 : 0;
  return whole + (found.every(Boolean) ? 200 : 0) + found.reduce((sum, each) => sum + each);
}

function excerpt({ text, foldedText }, words) {
  const first = Math.min(...words.map((word) => foldedText.indexOf(word)).filter((at) => at >= 0));
  const start = first < 60 || first === Infinity ? 0 : first - 30;
  return (start ? "…" : "") + escape(text.slice(start, start + SHOWN)) + (text.length > start + SHOWN ? "…" : "");
}

// A list for each page, best first. The theme needs the page's own entry in it.
function search(typed) {
  const query = fold(typed);
  const words = query.split(BETWEEN_WORDS).filter(Boolean);
  const item = (section, score) => ({ location: section.location, title: escape(section.title), text: excerpt(section, words), score, terms: {} });
  const scored = sections.map((section) => [section, scoreOf(section, query, words)]).filter(([, score]) => score);
  const pages = new Map();
  for (const [section, score] of scored.sort((one, other) => other[1] - one[1])) {
    pages.set(section.page, [...(pages.get(section.page) ?? []), item(section, score)]);
  }
  const own = (page) => sections.find(({ location }) => location === page);
  return [...pages].map(([page, items]) => (items.some(({ location }) => location === page) ? items : [...items, item(own(page), 0)]));
}

onmessage = ({ data: { type, data } }) => {
  if (type === SETUP) {
    sections = data.docs.map(({ location, ...html }) => {
      const [title, text] = [html.title, html.text].map((each) => unescape(plain(each)));
      return { location, page: location.split("#")[0], title, text, foldedTitle: fold(title), foldedText: fold(text) };
    });
    postMessage({ type: READY });
  } else if (type === QUERY) postMessage({ type: RESULT, data: { items: search(data) } });
};

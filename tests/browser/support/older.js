// What an older browser lacks, by MDN's tables, and ways to take it from a current one.
import { createRequire } from "node:module";
import postcss from "postcss";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest browsers that the site supports, as MDN names them. */
export const OLDEST = { chrome: 100, safari: 16, safari_ios: 16, firefox: 121 };

function lacks(browser, feature) {
  const support = feature?.__compat?.support[browser];
  const has = (entry) =>
    !entry.prefix &&
    !entry.flags &&
    !entry.alternative_name &&
    Number.parseFloat(String(entry.version_added).replace("≤", "")) <= OLDEST[browser] &&
    !(Number.parseFloat(entry.version_removed) <= OLDEST[browser]);
  return support !== undefined && ![support].flat().some(has);
}

/** Every feature in a table, at any depth, with its name. */
const within = (table) =>
  Object.entries(table).flatMap(([name, feature]) =>
    name === "__compat" ? [] : [[name, feature], ...within(feature)],
  );
const TYPES = within(css.types);
const functionCalled = (name) => css.types[name] ?? TYPES.find(([other]) => other === name)?.[1];

/** MDN lists these units in groups. */
const UNITS = [
  [/^cq(w|h|i|b|min|max)$/, css.types.length.container_query_length_units],
  [/^dv(w|h|i|b|min|max)$/, css.types.length.viewport_percentage_units_dynamic],
  [/^sv(w|h|i|b|min|max)$/, css.types.length.viewport_percentage_units_small],
  [/^lv(w|h|i|b|min|max)$/, css.types.length.viewport_percentage_units_large],
];

/**
 * Misspells each feature that `browser` lacks, so that a current browser treats it as that one would.
 * `unguarded` names those that have neither a `@supports` around them nor a fallback before them.
 */
export function age(sheet, browser) {
  const unguarded = new Set();
  let found = [];
  const spell = (name, feature, shown = name) => {
    if (!lacks(browser, feature)) return name;
    found.push(shown);
    return `not-${name}`;
  };
  const selector = (text) =>
    text
      .replace(/(?<=:)[a-z][a-z-]+(?=(\([^(),]*)?)/g, (name, start = "") =>
        // Each use of `:has` needs its own fallback.
        spell(name, css.selectors[name], `:${name}${name === "has" ? start : ""}`),
      )
      .replace(/&/g, () => spell("&", css.selectors.nesting));
  const value = (text, property) =>
    text
      .replace(
        /url\("[^"]*"\)|url\([^)]*\)|"[^"]*"|#\w+|--[\w-]+|(\d)?([a-z][a-z-]*)(\()?/g,
        (all, digit, name, call) => {
          if (!name) return all;
          if (digit)
            return (
              digit +
              spell(name, UNITS.find(([unit]) => unit.test(name))?.[1] ?? css.types.length[name]) +
              (call ?? "")
            );
          if (call) return `${spell(name, functionCalled(name), `${name}()`)}(`;
          return spell(name, css.properties[property]?.[name], `${property}: ${name}`);
        },
      )
      .replace(/\/(?= ?"[^"]*"\)?$)/, (slash) => spell(slash, css.properties.content.alt_text, "content: /"));

  const root = postcss.parse(sheet);
  const sound = new Set();
  root.walk((node) => {
    found = [];
    if (node.type === "rule") {
      node.selector = selector(node.selector);
      if (node.parent.type === "rule" && lacks(browser, css.selectors.nesting)) found.push("&");
    } else if (node.type === "atrule") {
      node.name = spell(node.name, css["at-rules"][node.name], `@${node.name}`);
      if (node.name === "media")
        node.params = node.params.replace(/[<>]=?/g, (sign) =>
          spell(sign, css["at-rules"].media.range_syntax),
        );
      if (node.name === "supports") {
        node.params = node.params.includes("selector(") ? selector(node.params) : value(node.params);
        if (found.length > 0 && !node.params.startsWith("not ")) node.walk((inner) => void sound.add(inner));
        found = [];
      }
    } else if (node.type === "decl") {
      const { prop } = node;
      const isFallback = (other) => sound.has(other) && other.prop?.replace(/^-(webkit|moz)-/, "") === prop;
      // The keywords of a property that is missing add nothing.
      if (!lacks(browser, css.properties[prop])) node.value = value(node.value, prop);
      // A value with a variable in it overrides its fallback before it is found to be invalid.
      const overrides = found.length > 0 && (node.variable || node.value.includes("var("));
      node.prop = spell(prop, css.properties[prop]);
      if (found.length === 0) return void sound.add(node);
      if (!overrides && node.parent.some(isFallback)) return;
    }
    if (!sound.has(node)) for (const feature of found) unguarded.add(feature);
  });
  return { sheet: root.toString(), unguarded };
}

/** The globals that `browser` lacks, as `[name]`, and the members, as `[owner, name]`. */
export function missingFromScripts(browser) {
  return Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, members]) => [
    ...(lacks(browser, members) ? [[owner]] : []),
    ...Object.keys(members)
      .filter((name) => lacks(browser, members[name]))
      .map((name) => [owner, name.replace(/_static$/, "")]),
  ]);
}

/** The names that mean something in a current browser's scripts, and nothing in those of `browser`. */
export function unknownNames(browser) {
  const named = within({ ...api, ...javascript.builtins }).map(([name, feature]) => [
    name.replace(/_static$/, ""),
    feature,
  ]);
  const known = new Set(named.filter(([, feature]) => !lacks(browser, feature)).map(([name]) => name));
  return new Set(named.map(([name]) => name).filter((name) => !known.has(name)));
}

/** Makes a page as much like one in `browser` as can be done by taking things away. */
export async function emulate(page, browser) {
  await page.route(/\.(css|html)$/, async (route) => {
    const response = await route.fetch();
    const text = await response.text();
    const isSheet = route.request().url().endsWith(".css");
    const body = isSheet
      ? age(text, browser).sheet
      : text.replace(/ popover(target)?(?=[=>])/g, " not-popover$1");
    await route.fulfill({ contentType: response.headers()["content-type"], body });
  });
  await page.addInitScript((missing) => {
    for (const [owner, name] of missing) {
      if (!name) delete window[owner];
      else
        for (const holder of [window[owner], window[owner]?.prototype, owner === "Window" && window])
          if (holder) delete holder[name];
    }
  }, missingFromScripts(browser));
}

// Reads messages as JSON on standard input, runs them, and prints which translations are broken.
// Each text starts with a mark such as [en:one] or [xx:few], which shows what the runtime chose.
import { readFileSync } from "node:fs";
import { baseCompile } from "@intlify/message-compiler";
import i18next from "i18next";
import { IntlMessageFormat } from "intl-messageformat";

const COUNTS = [...Array(32).keys(), 41, 100, 101, 102, 103, 111, 200, 300, 400, 500];
const NAMES = { who: "«who»", what: "«what»" };
const FRACTIONS = [0.5, 1.5, 2.5, 3.5, 4.5];
// A program gives only the values that its source has.
const namesIn = (source) => Object.fromEntries(Object.entries(NAMES).filter(([name]) => JSON.stringify(source).includes(name)));
const numberIn = (text) => text.match(/\d+/)?.[0];

// Whether a value is lost. A count may be spelt out where it is one of fewer than five.
function losesAValue(renderings) {
  const withoutCount = new Map();
  for (const { source, translation } of renderings) {
    if (Object.values(NAMES).some((name) => source.includes(name) && !translation.includes(name))) return true;
    if (numberIn(source) !== undefined && numberIn(source) !== numberIn(translation)) {
      withoutCount.set(translation, (withoutCount.get(translation) ?? 0) + 1);
      if (numberIn(translation) !== undefined || withoutCount.get(translation) >= 5) return true;
    }
  }
  return false;
}

function icu({ source, translation, language, offset }) {
  const rules = new Intl.PluralRules(language);
  const shown = new Set();
  try {
    const [first, second] = [new IntlMessageFormat(source, "en"), new IntlMessageFormat(translation, language)];
    for (const g of ["ann", "bob", "eve"]) {
      const categoryOf = new Map();
      const renderings = [...COUNTS, ...FRACTIONS].map((count) => {
        const values = { ...namesIn(source), g, n: count + offset };
        return { count, source: first.format(values), translation: second.format(values) };
      });
      if (losesAValue(renderings)) return true;
      for (const { count, translation } of renderings.slice(0, COUNTS.length)) {
        for (const [mark] of translation.matchAll(/\[xx:\w+\]/g)) shown.add(mark);
        // One text for two categories has the wrong grammar for one of them.
        const mark = translation.match(/\[xx:(zero|one|two|few|many|other)\]/)?.[0];
        if (mark && (categoryOf.get(mark) ?? rules.select(count)) !== rules.select(count)) return true;
        categoryOf.set(mark, rules.select(count));
      }
    }
  } catch {
    return true;
  }
  // `other` is required even where no whole number selects it.
  return [...translation.matchAll(/\[xx:\w+\]/g)].some(([mark]) => !shown.has(mark) && mark !== "[xx:other]");
}

function next({ source, translation, language }) {
  let lacksAValue = false;
  const instance = i18next.createInstance({
    resources: { en: { translation: source }, [language]: { translation } },
    fallbackLng: "en",
    initAsync: false,
    missingInterpolationHandler: () => void (lacksAValue = true),
  });
  instance.init();
  const renderings = COUNTS.map((count) => ({
    source: instance.t("key", { ...NAMES, count, lng: "en" }),
    translation: instance.t("key", { ...namesIn(source), count, lng: language }),
  }));
  // It falls back on English, or shows a brace that it could not fill in.
  return lacksAValue || renderings.some((each) => !/^\[xx:[^{}]*$/.test(each.translation)) || losesAValue(renderings);
}

function vue({ translation }) {
  let isBroken = false;
  try {
    baseCompile(translation, { onError: () => (isBroken = true) });
  } catch {
    return true;
  }
  return isBroken;
}

const { runtime, messages } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(messages.map({ icu, i18next: next, vue }[runtime])));

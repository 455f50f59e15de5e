/** A named rule set in the fragment of a link, which no server ever sees. See docs/formats.md. */
import type { Value } from "../../generated/protocol";
import { tidyName } from "./games";
import {
  clashes,
  houseRules,
  PRESET_NAMES,
  presetRules,
  ruleText,
  takes,
  type RuleSet,
} from "./rule-set";

/** The longest rule text and name, with every character escaped, come to half of this. */
const MAX_LENGTH = 4000;

/** Why a link cannot be opened: an attribute of `rules-link-refused`, and the words at fault. */
export type LinkFault =
  { why: "damaged" } | { why: "unknown"; word: string } | { why: "clash"; keys: [string, string] };

/** The name comes last, so that a link cut short in its rules has none, and is known for damaged. */
export function packRules(name: string, rules: RuleSet): string {
  const escape = (mark: string) => `%${mark.charCodeAt(0).toString(16)}`;
  const escaped = new URLSearchParams({ name }).toString().slice("name=".length);
  return `${ruleText(rules)}/${escaped.replaceAll("+", " ").replace(/[ .*]/g, escape)}`;
}

export function unpackRules(packed: string): { name: string; rules: RuleSet } | LinkFault {
  if (packed.length > MAX_LENGTH) return { why: "damaged" };
  const [text = "", escaped = ""] = packed.split("/");
  try {
    // Chat apps take the full stop or bracket after a link for a part of it.
    const name = tidyName(decodeURIComponent(escaped.replace(/[.,;:!?)\]]+$/, "")));
    const rules = name ? parseRules(decodeURIComponent(text)) : ({ why: "damaged" } as const);
    return "why" in rules ? rules : { name, rules };
  } catch {
    return { why: "damaged" };
  }
}

/** Reads what `ruleText` and Python's `str(rules)` write. */
export function parseRules(text: string): RuleSet | LinkFault {
  const unknown = (word: string) => ({ why: "unknown", word: tidyName(word) }) as const;
  const [first = "", ...changes] = text.split(",");
  const preset = PRESET_NAMES.find((name) => name === first);
  if (!preset) return first ? unknown(first) : { why: "damaged" };
  const rules = presetRules(preset);
  const given = new Set<string>();
  for (const change of changes) {
    const [, key = "", word = ""] = /^(\w+)=(.+)$/.exec(change) ?? [];
    if (!key || given.has(key)) return { why: "damaged" };
    const value: Value = word === "none" ? null : /^-?\d+$/.test(word) ? Number(word) : word;
    const rule = houseRules(rules.game).find((each) => each.key === key);
    if (!rule || !takes(rule, value)) return unknown(change);
    rules.values[key] = value;
    given.add(key);
  }
  for (const key of given) {
    const [other] = clashes(rules, key);
    if (other) return { why: "clash", keys: [key, other] };
  }
  return rules;
}

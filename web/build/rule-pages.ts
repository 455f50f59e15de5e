/** How to play as plain pages, for each game in each language, and the sitemap that lists them. */
import { globSync } from "node:fs";
import { join } from "node:path";

import type { Plugin } from "vite";

import type { Game } from "../generated/protocol.ts";
import { GROUPS } from "../generated/rules.ts";
import { GAMES, houseRules, ruleCode, samples } from "../src/rules/rule-set.ts";
import { GUIDES, type Topic } from "../src/screens/help/topics.ts";
import { rankLabel, suitOf, SYMBOLS } from "../src/text/signs.ts";
import { escape, wordsIn, type Words } from "./page-text.ts";

/** The server, or `hukum site`, puts the site's own address in place of this. */
const SITE = "https://hukum.invalid/";
const LANGUAGES = globSync("*", {
  cwd: join(import.meta.dirname, "../../src/hukum/locales"),
}).sort();

const pathOf = (language: string, game: Game) => `how-to-play/${language}/${game}.html`;
const each = <T>(items: readonly T[], html: (item: T) => string) => items.map(html).join("\n");

function cards(codes: string | undefined, label: string): string {
  if (!codes) return "";
  const drawn = each(codes.split(" "), (code) => {
    const [card, tag] = [code.slice(0, 2), code.endsWith("*") ? "mark" : "span"];
    return `<${tag} class="${suitOf(card)}">${rankLabel(card)}${SYMBOLS[suitOf(card)]}</${tag}>`;
  });
  return `<div>${label && `<small>${label}</small>`}${drawn}</div>`;
}

function topic({ id, trick, cards: hand }: Topic, t: Words): string {
  const text = `<h3>${t(`help-${id}`)}</h3><p>${t(`help-${id}.text`)}</p>`;
  if (!trick && !hand) return text;
  const picture = cards(trick, t("trick")) + cards(hand, trick ? t("your-hand") : "");
  return `${text}<figure>${picture}<figcaption>${t(`help-${id}.caption`)}</figcaption></figure>`;
}

function houseRuleGroup(game: Game, group: string, t: Words): string {
  const rules = houseRules(game).filter((rule) => rule.group === group);
  const list = each(rules, (rule) => {
    const values = each(samples(rule), (value) => {
      const [code, params] = [ruleCode(rule, value), { count: value ?? 0, value: String(value) }];
      return `<dd><b>${t(code, params)}</b><br>${t(`${code}.example`, params)}</dd>`;
    });
    return `<dt>${t(`rule-${rule.key}`)}</dt>${values}`;
  });
  return `<details><summary>${t(`group-${group}`)}</summary><dl>${list}</dl></details>`;
}

function page(language: string, game: Game): string {
  const words = wordsIn(language);
  const t: Words = (code, params) => escape(words(code, { game, ...params }));
  const titleOf = (its: Game) => t("help-page", { name: words(`preset-${its}`) });
  const nameOf = (code: string) => new Intl.DisplayNames(code, { type: "language" }).of(code);
  const [guide, title, about] = [GUIDES[game], titleOf(game), t(`help-origin-${game}`)];
  const play = `<a class="play" href="../../#/start/${game}/${language}">${t(`play-${game}`)}</a>`;
  const [others, otherGames] = [
    LANGUAGES.filter((code) => code !== language),
    GAMES.filter((its) => its !== game),
  ];
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#7d1426">
<title>${title} · ${t("app-name")}</title>
<meta name="description" content="${about}">
<meta property="og:type" content="article">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${about}">
<meta property="og:image" content="${SITE}preview.jpg">
<meta name="twitter:card" content="summary_large_image">
<link rel="canonical" href="${SITE}${pathOf(language, game)}">
${each(LANGUAGES, (code) => `<link rel="alternate" hreflang="${code}" href="${SITE}${pathOf(code, game)}">`)}
<link rel="alternate" hreflang="x-default" href="${SITE}${pathOf("en", game)}">
<link rel="icon" href="../../icon.svg" type="image/svg+xml">
<link rel="stylesheet" href="../page.css">
</head>
<body>
<header><nav>
<a class="name" href="../../">${t("app-name")}</a>
${each(others, (code) => `<a lang="${code}" hreflang="${code}" href="../${code}/${game}.html">${nameOf(code)}</a>`)}
</nav></header>
<main>
<h1>${title}</h1>
<p>${about}</p>
${each(["rules", "tips", "games"] as const, (part) => `<h2>${t(`help-${part}`)}</h2>${each(guide[part], (its) => topic(its, t))}`)}
<h2>${t("help-house-rules")}</h2>
<p>${t("help-house-rules.text")}</p>
${each(GROUPS[game], (group) => houseRuleGroup(game, group, t))}
<h2>${t("help-questions")}</h2>
${each(guide.questions, (id) => `<h3>${t(`question-${id}`)}</h3><p>${t(`question-${id}.answer`)}</p>`)}
<p>${each(otherGames, (its) => `<a href="${its}.html">${titleOf(its)}</a>`)}</p>
<p>${t("help-free")}</p>
</main>
<footer>${play}</footer>
</body>
</html>
`;
}

export function rulePages(): Plugin {
  return {
    name: "hukum:rule-pages",
    apply: "build",
    generateBundle() {
      const files = Object.fromEntries(
        LANGUAGES.flatMap((code) => GAMES.map((game) => [pathOf(code, game), page(code, game)])),
      );
      const addresses = each(
        ["", ...Object.keys(files)],
        (to) => `<url><loc>${SITE}${to}</loc></url>`,
      );
      files["sitemap.xml"] = `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${addresses}\n</urlset>\n`;
      // Invitations stay open to crawlers, which make their previews. The pages ask not to be listed.
      files["robots.txt"] = `User-agent: *\nDisallow: /api/\n\nSitemap: ${SITE}sitemap.xml\n`;
      for (const [fileName, source] of Object.entries(files))
        this.emitFile({ type: "asset", fileName, source });
    },
  };
}

/** Puts the settings that style the whole page on its root, where theme.css looks for them. */
import { MediaQuery } from "svelte/reactivity";

import { chooseDeck } from "../art/decks.svelte";
import { catalogue } from "../text/catalogue.svelte";
import { settings } from "../storage/settings.svelte";
import { t } from "../text";

/** Call it once, from a component. */
export function keepLooks(): void {
  const root = document.documentElement;
  const systemIsDark = new MediaQuery("(prefers-color-scheme: dark)");
  $effect.pre(() => {
    const { theme, fourColours, largeCards, leftHanded } = settings;
    root.toggleAttribute("data-dark", theme === "system" ? systemIsDark.current : theme === "dark");
    root.toggleAttribute("data-four-colours", fourColours);
    root.toggleAttribute("data-large-cards", largeCards);
    root.toggleAttribute("data-left-handed", leftHanded);
    Object.assign(root.dataset, { felt: settings.felt, back: settings.back });
    chooseDeck(settings.deck);
  });
  $effect.pre(() => {
    root.lang = catalogue.language.code;
    document.title = t("app-title");
  });
  $effect.pre(() => {
    catalogue.books = settings.books;
    catalogue.follow(settings);
  });
}

<script lang="ts" module>
  import { t } from "../../text";

  const areSides = (names: string[], partners: boolean) => partners && names.length === 2;

  const blanks = (names: string[], partners: boolean) =>
    names.map((_, at) =>
      t(areSides(names, partners) ? "sheet-side" : "sheet-player", { number: at + 1 }),
    );

  /** A blank is given its number. */
  export const filled = (names: string[], partners: boolean) =>
    blanks(names, partners).map((blank, at) => names[at]?.trim().replace(/\s+/g, " ") || blank);

  /** A CSV file knows its players by their names alone. */
  export const areDistinct = (names: string[], partners: boolean) =>
    new Set(filled(names, partners).map((name) => name.normalize("NFKC").toLowerCase())).size ===
    names.length;
</script>

<script lang="ts">
  import { MAX_NAME_LENGTH } from "../../../generated/rules";
  import Notice from "../../ui/Notice.svelte";

  interface Props {
    names: string[];
    partners: boolean;
    onchange: (seat: number, name: string) => void;
    /** Enter goes on to the next name, and from the last to this. */
    onenter?: () => void;
  }

  const { names, partners, onchange, onenter }: Props = $props();
  const title = $derived(t(areSides(names, partners) ? "sheet-sides" : "sheet-players"));

  function key({
    key,
    isComposing,
    currentTarget,
  }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (key !== "Enter" || isComposing) return;
    const next = currentTarget.nextElementSibling;
    if (next instanceof HTMLInputElement) next.focus();
    else if (areDistinct(names, partners)) onenter?.();
  }
</script>

<div class="stack" role="group" aria-label={title}>
  <b>{title}</b>
  {#each blanks(names, partners) as label, seat (seat)}
    <input
      class="field"
      aria-label={label}
      placeholder={label}
      maxlength={MAX_NAME_LENGTH}
      bind:value={() => names[seat] ?? "", (name) => onchange(seat, name)}
      onkeydown={key}
    />
  {/each}
  {#if partners && names.length === 4}<p class="soft">{t("sheet-players.partners")}</p>{/if}
  {#if !areDistinct(names, partners)}<div role="alert">
      <Notice icon="warning" text={t("sheet-players.same")} />
    </div>{/if}
</div>

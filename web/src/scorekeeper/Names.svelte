<script lang="ts" module>
  import { t } from "../text";

  /** A blank is given its seat's number. */
  export const filled = (names: string[]) =>
    names.map(
      (name, seat) => name.trim().replace(/\s+/g, " ") || t("sheet-player", { number: seat + 1 }),
    );

  /** A CSV file knows its players by their names alone. */
  export const areDistinct = (names: string[]) =>
    new Set(filled(names).map((name) => name.normalize("NFKC").toLowerCase())).size ===
    names.length;
</script>

<script lang="ts">
  import { MAX_NAME_LENGTH } from "../../generated/rules";
  import Notice from "../ui/Notice.svelte";

  interface Props {
    names: string[];
    partners: boolean;
    /** Enter goes on to the next name, and from the last to this. */
    onenter?: () => void;
  }

  let { names = $bindable(), partners, onenter }: Props = $props();

  function key({
    key,
    isComposing,
    currentTarget,
  }: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (key !== "Enter" || isComposing) return;
    const next = currentTarget.nextElementSibling;
    if (next instanceof HTMLInputElement) next.focus();
    else if (areDistinct(names)) onenter?.();
  }
</script>

<div class="stack" role="group" aria-label={t("sheet-players")}>
  <b>{t("sheet-players")}</b>
  {#each names, seat}
    {const label = $derived(t("sheet-player", { number: seat + 1 }))}
    <input
      class="field"
      aria-label={label}
      placeholder={label}
      maxlength={MAX_NAME_LENGTH}
      bind:value={names[seat]}
      onkeydown={key}
    />
  {/each}
  {#if partners}<p class="soft">{t("sheet-players.partners")}</p>{/if}
  {#if !areDistinct(names)}<div role="alert">
      <Notice icon="warning" text={t("sheet-players.same")} />
    </div>{/if}
</div>

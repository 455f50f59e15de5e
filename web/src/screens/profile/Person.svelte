<!-- Somebody in a list: a face, a name, and whatever follows them. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import Face from "../../art/Face.svelte";
  import { t } from "../../text";

  interface Props {
    name: string;
    face?: string;
    /** For a bot: the seat whose animal it is drawn as. */
    animal?: number;
    detail?: string;
    children?: Snippet;
  }

  const { name, face, animal, detail, children }: Props = $props();
</script>

<div>
  <Face seat={animal ?? 0} player={{ name, face, bot: animal === undefined ? null : "bot" }} />
  <span class="words">
    <b><bdi>{name || t("guest")}</bdi></b>
    {#if detail}<span class="soft">{detail}</span>{/if}
  </span>
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    flex: 1;
    gap: var(--gap);
    align-items: center;
    min-width: 0;
    min-height: 3.25em;
  }

  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    padding-block: 0.25em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>

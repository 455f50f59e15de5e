<!-- The four seats and who is in them. In the lobby they can be rearranged. -->
<script lang="ts">
  import type { PersonView, RoomView } from "../../../generated/protocol";
  import Face from "../../art/Face.svelte";
  import Icon from "../../art/Icon.svelte";
  import { botName, personName } from "../../table/places";
  import { t } from "../../text";
  import Dialog from "../../ui/Dialog.svelte";
  import PlayerActions from "../profile/PlayerActions.svelte";
  import type { Visit } from "./visit.svelte";

  const { visit, room }: { visit: Visit; room: RoomView } = $props();
  const hasTeams = $derived(room.rules.values.teams === "partners");
  const groups = $derived(
    hasTeams
      ? [
          [0, 2],
          [1, 3],
        ]
      : [[0, 1, 2, 3]],
  );
  const bots = $derived(room.started ? visit.update?.view.seats : undefined);

  /** The seat that the host is moving. */
  let picked = $state<number>();

  /** Whom the host has asked to remove. The question lapses if that seat changes hands. */
  let leaving = $state.raw<{ seat: number; name: string }>();

  function remove(seat: number): void {
    leaving = undefined;
    visit.do({ type: "remove", seat });
  }

  function nameAt(seat: number): string {
    const person = room.people[seat];
    if (person) return personName(person.name, seat);
    if (bots?.[seat]) return botName(bots[seat].name);
    return (seat === room.people.indexOf(null) && room.own_bot) || t("empty-seat");
  }

  function about(seat: number, person: PersonView | null): string {
    if (!person) return t(room.started ? "person.bot" : "empty-seat.detail");
    return [
      seat === room.seat && t("you"),
      seat === room.host && t("host"),
      person.undecided && t("person.undecided"),
      !person.present && t("person.away"),
      person.covered && room.started && t("person.covered"),
    ]
      .filter(Boolean)
      .join(" · ");
  }

  function swap(seat: number, other: number): void {
    picked = undefined;
    visit.do({ type: "swap", seat, other });
  }
</script>

{#snippet arrange(seat: number, person: PersonView | null)}
  {const name = $derived(nameAt(seat))}
  {const from = $derived(visit.isHost ? picked : (room.seat ?? undefined))}
  {#if from !== undefined && from !== seat && (visit.isHost || !person)}
    <button class="button" onclick={() => swap(from, seat)}>
      {t(person ? "arrange.swap" : from === room.seat ? "arrange.sit" : "arrange.here")}
    </button>
  {:else if visit.isHost && person}
    {#if seat !== room.seat}
      <button
        class="icon-button"
        aria-label={t("arrange.remove", { name })}
        title={t("arrange.remove", { name })}
        onclick={() => ([picked, leaving] = [undefined, { seat, name }])}
      >
        <Icon name="close" />
      </button>
    {/if}
    <button
      class="icon-button"
      aria-label={t("arrange.move", { name })}
      title={t("arrange.move", { name })}
      aria-pressed={picked === seat}
      onclick={() => (picked = picked === seat ? undefined : seat)}
    >
      <Icon name="swap" />
    </button>
  {/if}
{/snippet}

<section class="stack" aria-label={t("seats")}>
  {#each groups as seats, team (team)}
    {#if hasTeams}<b class="soft">{t("seats.team", { number: team + 1 })}</b>{/if}
    <ul class="panel rows">
      {#each seats as seat (seat)}
        {const person = $derived(room.people[seat] ?? null)}
        <li class={["row", { picked: picked === seat }]}>
          <span class={{ faint: person ? !person.present : !room.started }}>
            <Face
              {seat}
              player={{ name: person?.name ?? "", bot: person ? null : "bot", face: person?.face }}
            />
          </span>
          <span class="words">
            <b><bdi>{nameAt(seat)}</bdi></b>
            <span class="soft">{about(seat, person)}</span>
          </span>
          {#if person?.profile && seat !== room.seat && picked === undefined}
            <PlayerActions profile={person.profile} name={nameAt(seat)} />
          {/if}
          {#if !room.started && !room.event}{@render arrange(seat, person)}{/if}
        </li>
      {/each}
    </ul>
  {/each}
</section>

{#if leaving && visit.isHost && nameAt(leaving.seat) === leaving.name}
  {const { seat, name } = $derived(leaving)}
  <Dialog title={t("arrange.remove", { name })} onclose={() => (leaving = undefined)}>
    <p>{t("arrange.remove-sure")}</p>
    {#snippet action()}
      <button class="button primary" onclick={() => remove(seat)}>{t("arrange.remove-yes")}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section {
    gap: 0.25em;
  }

  ul {
    overflow: hidden;
  }

  ul + b {
    margin-top: 0.25em;
  }

  .row {
    min-height: 3.25em;
  }

  .picked {
    background: var(--marigold-pale);
  }

  .faint {
    filter: grayscale(1);
    opacity: 0.45;
  }

  .button {
    flex: none;
    padding-inline: 0.625em;
  }
</style>

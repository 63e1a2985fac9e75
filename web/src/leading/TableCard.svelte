<!-- @component One table for its leader: who plays, what they are typing, and how to help. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import Icon from "../art/Icon.svelte";
  import Button from "../kit/Button.svelte";
  import { say, t } from "../lib/messages.svelte";
  import type { Glance, SeatGlance } from "../protocol";
  import type { Group } from "./group.svelte";
  import PupilDialog from "./PupilDialog.svelte";
  import Turn from "./Turn.svelte";

  /** `beside` the board, which shows a doubt itself. */
  let { group, table, beside }: { group: Group; table: Glance; beside?: boolean } = $props();
  const { number, seats, playing, paused, doubt, to_move, turn } = $derived(table);
  const mover = $derived(seats[to_move ?? -1]);
  const id = $props.id();
  const waiting = $derived(
    group.pupilsAt(number).filter(({ id }) => seats.every(({ pupil }) => pupil !== id)),
  );
  const stage = $derived(
    playing ? (paused ? "paused" : "playing") : table.winners.length ? "over" : "ready",
  );
  let chosen = $state<number>();
  const pupil = $derived(group.view.pupils.find(({ id }) => id === chosen));

  function stateOf({ bot, pupil, present }: SeatGlance, place: number): string {
    if (table.winners.includes(place)) return "won";
    if (bot) return pupil === null ? "bot" : "covered";
    if (pupil !== null && !present) return "away";
    if (place === to_move) return table.stuck ? "stuck" : "to_move";
    return "";
  }

  const settle = (vote: number, stands: boolean) =>
    group.at(table, { type: "SettleVote", vote, stands });
</script>

{#snippet person(name: string, place: number, pupil: number | null, state: string)}
  <Avatar seat={place} bot={state === "bot" ? group.view.material.bot : null} />
  {#if pupil === null}
    <bdi>{name}</bdi>
  {:else}
    <button type="button" class="bare" onclick={() => (chosen = pupil)}><bdi>{name}</bdi></button>
  {/if}
  {#if state}<span class={["state", state]}>{t(`lead.state.${state}`)}</span>{/if}
{/snippet}

<section class={["panel", { calling: doubt || table.stuck }]} aria-labelledby={id}>
  <header>
    <h2 {id}>{t("lead.table", { number })}</h2>
    <span class="hint">{t(`lead.stage.${stage}`)}</span>
    {#if !beside}
      <Button kind="quiet" icon="eye" href={group.href("table", number)} label={t("lead.open")} />
    {/if}
    <Button
      kind="quiet"
      icon="screen"
      label={t("lead.project")}
      onclick={() => open(group.href("projector", number), "_blank", "popup,noopener")}
    />
  </header>
  <ul class="plain-list">
    {#each seats as seat, place (place)}
      <li aria-current={place === to_move ? "true" : undefined}>
        {@render person(seat.name, place, seat.pupil, stateOf(seat, place))}
        {#if seat.typing && seat.pupil !== null}
          <p class="typing" lang={group.view.material.settings.lang}>
            <span class="visually-hidden">{t("lead.typing")}</span>
            <Icon name="edit" />
            {seat.typing}
          </p>
        {/if}
      </li>
    {/each}
    {#each waiting as { id, name }, place (id)}
      <li>{@render person(name, seats.length + place, id, "waiting")}</li>
    {/each}
  </ul>
  {#if doubt && !beside}
    <div class="doubt">
      <p class="hint">{t("vote.title", { name: seats[doubt.seat]?.name ?? "" })}</p>
      <p class="text">{doubt.text}</p>
      <p class="hint">{doubt.reasons.map(say).join(" ")}</p>
      <div class="buttons">
        <Button onclick={() => settle(doubt.vote, true)}>{t("vote.accept")}</Button>
        <Button onclick={() => settle(doubt.vote, false)}>{t("vote.reject")}</Button>
      </div>
    </div>
  {:else if playing}
    <Turn {table} brief={!beside} />
    <footer>
      <Button
        icon="hint"
        disabled={paused || !!doubt || !mover?.pupil || mover.bot}
        onclick={() =>
          group.at(table, { type: "AskHint", seat: to_move ?? 0, begun: mover?.typing })}
      >
        {t("lead.hint")}
      </Button>
      <Button
        icon="undo"
        label={t("menu.take_back")}
        disabled={!table.can_take_back}
        onclick={() => group.at(table, { type: "TakeBack", turn })}
      />
      <Button
        icon={paused ? "play" : "pause"}
        label={t(paused ? "menu.resume" : "menu.pause")}
        onclick={() => group.at(table, { type: "Pause", paused: !paused })}
      />
    </footer>
  {/if}
</section>

{#if pupil}<PupilDialog {group} {table} {pupil} onclose={() => (chosen = undefined)} />{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3) var(--space-3);
    overflow-wrap: anywhere;
  }
  .calling {
    outline: 3px solid var(--brand);
    outline-offset: -1px;
  }
  header,
  footer {
    display: flex;
    align-items: center;
  }
  header {
    margin: 0 calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) var(--space-2);
  }
  header .hint {
    flex: 1;
    padding-left: var(--space-2);
  }
  li {
    --avatar: 1.875rem;
    position: relative;
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0 var(--space-2);
    min-height: 2.5rem;
    padding: 2px var(--space-2);
    border: 2px solid transparent;
    border-radius: var(--radius);
    font: 500 1.0625rem / 1.2 var(--font-display);
  }
  li[aria-current] {
    border-color: var(--accent-edge);
    background: var(--accent-soft);
  }
  li button {
    align-items: center;
    min-height: 2rem;
    text-align: start;
    text-decoration: underline dotted var(--edge);
    text-underline-offset: 0.2em;
  }
  li button:hover {
    color: var(--brand);
  }
  .state {
    color: var(--ink-soft);
    font: var(--text-s) var(--font-text);
  }
  .stuck,
  .won {
    padding: 0.1em 0.7em;
    border-radius: 1em;
    background: var(--brand);
    color: var(--on-brand);
    font-weight: 700;
  }
  .typing {
    grid-column: 1 / -1;
    margin-block: 2px var(--space-1);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--space-2);
    background: var(--surface);
    font: 700 1.125rem / 1.3 var(--font-text);
  }
  .doubt {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-radius: var(--radius);
    background: var(--brand-soft);
  }
  .text {
    font-size: var(--text-l);
    font-weight: 700;
  }
  footer {
    gap: var(--space-2);
    margin-top: auto;
  }
  footer > :global(:first-child) {
    flex: 1;
    padding-inline: var(--space-2);
    font-size: 1rem;
  }
</style>

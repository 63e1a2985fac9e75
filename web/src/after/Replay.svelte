<!-- @component The game turn by turn: what each player saw, played, and could have found. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import Button from "../kit/Button.svelte";
  import Unreachable from "../kit/Unreachable.svelte";
  import { loadPosition } from "../lib/games";
  import { say, t } from "../lib/messages.svelte";
  import type { Review, Seat } from "../protocol";

  let { review, seats, lang }: { review: Review; seats: Seat[]; lang: string } = $props();
  const position = $derived(loadPosition(review.end.type));
  const total = $derived(review.turns.length);
  let at = $state(0);
  const turn = $derived(review.turns[at]);
  const title = $derived(turn ? t("replay.turn", { number: at + 1, total }) : t("replay.end"));
  const step = (by: number) => (at = Math.min(total, Math.max(0, at + by)));
  /** A person's turns with something more to find. After the last comes the first again. */
  const missed = $derived(
    review.turns.flatMap(({ seat, missed }, number) => (missed && !seats[seat]?.bot ? number : [])),
  );
  const nextMissed = $derived(missed.find((number) => number > at) ?? missed[0]);

  /** The arrow keys work from anywhere, except on a control that has its own use for them. */
  function onkeydown({ key, target, altKey, metaKey }: KeyboardEvent) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const taken = target instanceof Element && target.closest("input, dialog");
    if (by && !taken && !altKey && !metaKey) step(by);
  }
</script>

<svelte:window {onkeydown} />

<section aria-label={t("replay.turns")}>
  <div class="controls">
    <Button
      icon="back"
      label={t("replay.previous")}
      aria-disabled={at === 0}
      onclick={() => step(-1)}
    />
    <input
      type="range"
      max={total}
      aria-label={t("replay.turns")}
      aria-valuetext={title}
      bind:value={at}
    />
    <Button
      icon="forward"
      label={t("replay.next")}
      aria-disabled={at === total}
      onclick={() => step(1)}
    />
  </div>
  {#if nextMissed !== undefined}
    <div class="jump">
      <Button kind="quiet" icon="forward" onclick={() => (at = nextMissed)}>
        {t("replay.next_missed", { count: missed.length })}
      </Button>
    </div>
  {/if}
  <div class="position">
    {#await position then Position}
      <Position game={turn?.view ?? review.end} names={seats.map(({ name }) => name)} {lang} />
    {:catch}
      <Unreachable />
    {/await}
  </div>
  <div class="panel stack told" aria-live="polite" aria-atomic="true">
    <h3>
      {#if turn}<Avatar seat={turn.seat} bot={seats[turn.seat]?.bot} />{/if}
      {title}
    </h3>
    {#if turn}
      <p class="played">
        {turn.played.map(say).join(" ")}
        {#if turn.doubted}<span class="chip">{t("recap.doubted")}</span>{/if}
      </p>
      {#each turn.found as found, place (place)}<p>{say(found)}</p>{/each}
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-3) var(--space-4);
  }
  .controls {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
  }
  .jump {
    width: 100%;
    text-align: center;
  }
  input {
    flex: 1;
    min-width: 0;
    height: var(--target);
    accent-color: var(--brand);
  }
  .position {
    flex: 3 1 22rem;
    min-width: 0;
  }
  .told {
    --gap: var(--space-2);
    --avatar: 2rem;
    flex: 2 1 16rem;
    min-width: 0;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .played {
    font-weight: 700;
  }
</style>

<script lang="ts">
  import Icon from "../../art/Icon.svelte";
  import { say, t } from "../../lib/messages.svelte";
  import type { GameRecap } from "../../protocol";

  let { game, day }: { game: GameRecap; day: string } = $props();
  const { work, attempts, hints, to_learn, lang } = $derived(game);
</script>

<section>
  <header>
    <h3>{t(`game.${game.game}`)} · {day}</h3>
    <span class="chip">{t("recaps.hints", { count: hints })}</span>
  </header>
  <h4>{t(`recaps.work.${game.game}`, { count: work.length })}</h4>
  <ul class={["plain-list work", game.game]}>
    {#each work as { text, size, doubted, hinted, listed }, place (place)}
      <li>
        {#if text}<b {lang}>{text}</b>{:else}{t("recaps.spoken", { count: size })}{/if}
        {#if listed.length > 0}
          <span class="listed"><Icon name="star" /> {t("recaps.listed")}</span>
        {/if}
        {#if hinted}<span class="hint">({t("recaps.hinted")})</span>{/if}
        {#if doubted}<span class="hint">({t("recap.doubted")})</span>{/if}
      </li>
    {/each}
  </ul>
  {#if attempts.length > 0}
    <h4>{t("recaps.attempts")}</h4>
    <ul class="plain-list">
      {#each attempts as { text, then, reasons }, place (place)}
        <li>
          <i {lang}>{text}</i>
          {#if then}{t("recaps.then")} <b {lang}>{then}</b>{/if}
          <span class="hint">· {reasons.map(say).join(" ")}</span>
        </li>
      {/each}
    </ul>
  {/if}
  {#if to_learn.length > 0}
    <h4>{t("recaps.to_learn")}</h4>
    <ul class="plain-list" {lang}>
      {#each to_learn as { word, definition } (word)}
        <li><b>{word}</b> <span class="hint">· {definition}</span></li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    margin-top: var(--space-4);
    padding-top: var(--space-3);
    border-top: 2px dashed var(--line);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1) var(--space-3);
  }
  h4 {
    margin: var(--space-3) 0 var(--space-1);
    color: var(--brand);
    font: 550 1rem / 1.2 var(--font-display);
  }
  header,
  h4 {
    break-after: avoid;
  }
  li {
    break-inside: avoid;
  }
  .work {
    font-size: 1.125rem;
  }
  .longwordix {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-5);
  }
  .listed {
    color: var(--good);
    font-size: var(--text-s);
  }
</style>

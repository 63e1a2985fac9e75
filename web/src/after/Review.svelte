<!-- @component A look back on a finished game: praise, a replay, and words to keep. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import Button from "../kit/Button.svelte";
  import Notice from "../kit/Notice.svelte";
  import { arrive } from "../lib/focus";
  import { say, t } from "../lib/messages.svelte";
  import { ask, reasonOf } from "../net/api";
  import type { Table } from "../net/table.svelte";
  import type { Review } from "../protocol";
  import Replay from "./Replay.svelte";

  let { table, path, onclose }: { table: Table; path: string; onclose: () => void } = $props();
  const reviewed = $derived(ask<Review>(path, { token: table.ticket.token }));
  const { settings, seats } = $derived(table.view);
</script>

<div class="review stack">
  <header>
    <h2 {@attach arrive}>{t("replay.title")}</h2>
    <Button kind="quiet" icon="trophy" onclick={onclose}>{t("sheet.title")}</Button>
  </header>
  {#await reviewed}
    <p role="status">{t("replay.thinking")}</p>
  {:then review}
    <Replay {review} {seats} lang={settings.lang} />
    <div class="notes">
      {#if review.praise.length > 0}
        <section class="panel stack">
          <h3>{t("replay.praise")}</h3>
          <ul class="plain-list stack">
            {#each review.praise as praise, place (place)}
              <li><span><Icon name="star" /></span>{say(praise)}</li>
            {/each}
          </ul>
        </section>
      {/if}
      {#each review.to_learn as words, seat (seat)}
        {#if words.length > 0 && seats[seat]?.member !== null}
          <section class="panel stack">
            <h3>{t("replay.to_learn", { name: table.nameOf(seat) })}</h3>
            <dl lang={settings.lang}>
              {#each words as { word, definition } (word)}
                <dt>{word}</dt>
                <dd>{definition}</dd>
              {/each}
            </dl>
          </section>
        {/if}
      {/each}
    </div>
  {:catch error}
    <Notice tone="bad"><p role="alert">{say(reasonOf(error))}</p></Notice>
  {/await}
</div>

<style>
  .review {
    width: min(100%, 62rem);
    margin-inline: auto;
    padding: var(--space-1) var(--space-1) var(--space-4);
  }
  header,
  li {
    display: flex;
    gap: var(--space-3);
  }
  header {
    align-items: center;
    justify-content: space-between;
  }
  li span {
    color: var(--brand);
  }
  .notes {
    --gap: var(--space-2);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-4);
  }
  dl {
    margin: 0;
  }
  dt {
    color: var(--brand);
    font-weight: 700;
  }
  dd {
    margin: 0 0 var(--space-2);
  }
</style>

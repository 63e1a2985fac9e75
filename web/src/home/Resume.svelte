<!-- @component The tables that this browser belongs to: unfinished games in sight, the rest folded. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import Disclosure from "../kit/Disclosure.svelte";
  import { gameName } from "../lib/games";
  import { language, listOf, t } from "../lib/messages.svelte";
  import { tickets } from "../net/tickets";

  const IN_SIGHT = 2;

  let { folded }: { folded?: boolean } = $props();
  const tables = tickets().flatMap(({ code, seen, refused }) =>
    seen && !refused ? [{ code, ...seen }] : [],
  );
  const unfinished = tables.filter(({ stage }) => stage !== "over").slice(0, IN_SIGHT);
  const others = tables.filter((table) => !unfinished.includes(table));
  const day = (at: number) =>
    new Date(at).toLocaleDateString(language(), { day: "numeric", month: "short" });
</script>

{#snippet list(shown: typeof tables)}
  <ul class="plain-list">
    {#each shown as { code, game, names, stage, at } (code)}
      <li>
        <a href="#/table/{code}">
          <span class="go"><Icon name={stage === "over" ? "trophy" : "play"} /></span>
          <span>
            <span class="label">{t(`resume.${stage}`, { game: gameName(game) })}</span>
            <span class="hint">{listOf(names)} · {day(at)}</span>
          </span>
        </a>
      </li>
    {/each}
  </ul>
{/snippet}

{#if !folded && unfinished.length > 0}
  {@render list(unfinished)}
{:else if folded && others.length > 0}
  <Disclosure summary={t("resume.others", { count: others.length })}>
    {@render list(others)}
  </Disclosure>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
    gap: var(--space-2) var(--space-5);
  }
  a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    height: 100%;
    padding: var(--space-2) var(--space-3);
    border: 2px solid var(--felt-edge);
    border-radius: var(--radius);
    background: var(--good-soft);
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:hover {
    border-color: var(--good);
  }
  .go {
    display: flex;
    color: var(--good);
  }
  .hint {
    display: block;
    line-height: 1.2;
  }
</style>

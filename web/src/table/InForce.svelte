<!-- @component Whatever is unusual about a table, for every player to see. -->
<script lang="ts">
  import { t } from "../lib/messages.svelte";
  import type { Table } from "../net/table.svelte";

  let { table }: { table: Table } = $props();

  const unusual = $derived.by(() => {
    const { settings, own_words, locked } = table.view;
    const { options, referee, practise } = settings;
    return [
      settings.led && t("in_force.led"),
      settings.open_hands && t("settings.open_hands"),
      own_words > 0 && t("in_force.own_words", { count: own_words }),
      practise && t("in_force.practise", { letters: [...practise].join(" ") }),
      settings.deck && t("deck.title"),
      referee !== "ask" && t(`in_force.${referee}`),
      !settings.hints && t("in_force.no_hints"),
      settings.allow_offensive && t("in_force.allow_offensive"),
      settings.watchers && t("in_force.watchers"),
      locked && t("in_force.locked"),
      !options.firecrackers && t("in_force.no_firecrackers"),
      options.type === "longwordix" && options.draw_pile_costs && t("settings.draw_pile_costs"),
      options.type === "composix" && options.spoken && t("settings.spoken"),
      options.type === "composix" && !options.countdown && t("in_force.no_countdown"),
    ].filter((text) => !!text);
  });
</script>

{#if unusual.length > 0}
  <ul class="plain-list row" aria-label={t("in_force.title")}>
    {#each unusual as text (text)}<li class="chip">{text}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    gap: var(--space-1);
  }
</style>

<!-- @component Why `table.play` was refused, with what the player can do about it. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Notice from "../kit/Notice.svelte";
  import { say, t } from "../lib/messages.svelte";
  import type { Setback, Table } from "../net/table.svelte";

  interface Props {
    table: Table;
    /** The remedy worked: the move stood, or went to a vote. */
    onplayed?: () => void;
  }

  let { table, onplayed }: Props = $props();
  const setback = $derived(table.setback);

  async function remedy({ seat, move, refused }: Setback) {
    const adding = refused.remedy === "add_word" && move.type === "PlayWord";
    if (adding && !(await table.run({ type: "AddWord", word: move.word }))) return;
    if (await table.play(seat, move, !adding)) onplayed?.();
  }
</script>

{#if setback}
  <div class="setback">
    <Notice tone={setback.refused.remedy ? "info" : "bad"}>
      <div class="row">
        <p>{[...setback.refused.reasons, setback.refused.message].map(say).join(" ")}</p>
        {#if setback.refused.remedy && setback.refused.remedy !== "change"}
          <Button onclick={() => remedy(setback)}>{t(`remedy.${setback.refused.remedy}`)}</Button>
        {/if}
      </div>
    </Notice>
  </div>
{/if}

<style>
  .row {
    --gap: var(--space-1) var(--space-3);
    padding-bottom: 2px;
  }
  p {
    flex: 1 1 14rem;
    min-width: 0;
    line-height: 1.3;
  }
</style>

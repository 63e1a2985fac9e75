<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import { BOT_LEVELS, type BotLevel } from "../lib/choices";
  import { t } from "../lib/messages.svelte";

  let { level = $bindable() }: { level: BotLevel } = $props();
  const id = $props.id();
</script>

<fieldset>
  <legend class="label">{t("bots.level")}</legend>
  <div>
    {#each BOT_LEVELS as value (value)}
      <label>
        <input class="cover" type="radio" name={id} {value} bind:group={level} />
        <Avatar bot={value} />
        {t(`bots.${value}`)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    margin-top: var(--space-1);
  }
  label {
    --avatar: 2.5rem;
    position: relative;
    display: grid;
    flex: auto;
    justify-items: center;
    gap: 2px;
    padding: var(--space-2) 2px var(--space-1);
    border-radius: var(--radius);
    font: 500 var(--text-s) var(--font-display);
  }
  label:has(:checked) {
    outline: 2px solid var(--brand);
    outline-offset: -2px;
    background: var(--brand-soft);
  }
</style>

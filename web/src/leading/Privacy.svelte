<script lang="ts">
  import TopBar from "../kit/TopBar.svelte";
  import { t } from "../lib/messages.svelte";

  const PARTS = ["what", "not", "where", "who", "how_long", "erasing"];
</script>

<div class="frame">
  <TopBar title={t("privacy.title")} />
  <main class="page">
    <div class="panel stack">
      {#each PARTS as part (part)}
        <section>
          <h2>{t(`privacy.${part}.title`)}</h2>
          <p>{t(`privacy.${part}`)}</p>
        </section>
      {/each}
    </div>
  </main>
</div>

<style>
  main {
    padding-inline: 0;
  }
  h2 {
    margin-bottom: var(--space-1);
    color: var(--brand);
  }
</style>

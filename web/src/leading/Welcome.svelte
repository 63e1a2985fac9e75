<!-- @component The leader's first page: the groups that they have, and a new one. -->
<script lang="ts">
  import Icon from "../art/Icon.svelte";
  import Button from "../kit/Button.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import { gameName } from "../lib/games";
  import { t } from "../lib/messages.svelte";
  import { knownGroups, titleOf } from "./group.svelte";
  import NewGroup from "./NewGroup.svelte";

  const PROMISES = [
    ["eye", "follow"],
    ["book", "words"],
    ["print", "recaps"],
  ] as const;
</script>

<div class="frame">
  <TopBar title={t("lead.title")}>
    <Button kind="quiet" icon="info" href="#/privacy" label={t("privacy.title")} />
  </TopBar>
  {#await knownGroups() then groups}
    <main>
      <div class="stack">
        {#if groups.length > 0}
          <h2>{t("lead.groups")}</h2>
          <ul class="plain-list stack groups">
            {#each groups as { id, view } (id)}
              <li>
                <a href="#/lead/{id}">
                  <Icon name="people" />
                  <span>
                    <bdi class="label">{titleOf(view)}</bdi>
                    <span class="hint">
                      {t("lead.pupils", { count: view.pupils.length })} ·
                      {gameName(view.material.settings.options.type)}
                    </span>
                  </span>
                </a>
              </li>
            {/each}
          </ul>
        {:else}
          <h2 class="pitch">{t("lead.pitch")}</h2>
          <ul class="plain-list stack promises">
            {#each PROMISES as [icon, name] (name)}
              <li><span><Icon name={icon} /></span>{t(`lead.promise.${name}`)}</li>
            {/each}
          </ul>
        {/if}
        <p class="hint">{t("lead.private")} <a href="#/privacy">{t("privacy.title")}</a></p>
      </div>
      <NewGroup presets={groups.flatMap(({ view }) => view.presets)} />
    </main>
  {/await}
</div>

<style>
  main {
    display: grid;
    align-items: start;
    gap: var(--space-4) var(--space-6);
    width: min(100%, 62rem);
    margin: min(var(--space-5), 1.5vw) auto var(--space-5);
  }
  main > div {
    padding-inline: var(--space-2);
  }
  @media (width >= 52rem) {
    main {
      grid-template-columns: 2fr minmax(0, 3fr);
    }
    main > div {
      padding-top: var(--space-5);
    }
  }
  .pitch {
    font-size: var(--text-xl);
  }
  ul {
    --gap: var(--space-3);
  }
  .promises li,
  .groups a {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  .promises span {
    display: flex;
    padding: var(--space-2);
    border-radius: 50%;
    background: var(--brand-soft);
    color: var(--brand);
  }
  .groups a {
    padding: var(--space-2) var(--space-3);
    border: 2px solid var(--felt-edge);
    border-radius: var(--radius);
    background: var(--good-soft);
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .groups a:hover {
    border-color: var(--good);
  }
  .groups .hint {
    display: block;
  }
</style>

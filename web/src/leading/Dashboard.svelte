<!-- @component Every table of a group, live, under what can be done to them all. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Button from "../kit/Button.svelte";
  import TopBar from "../kit/TopBar.svelte";
  import { t } from "../lib/messages.svelte";
  import Reconnecting from "../table/Reconnecting.svelte";
  import Closed from "./Closed.svelte";
  import Controls from "./Controls.svelte";
  import FirstSteps from "./FirstSteps.svelte";
  import { titleOf, type Group } from "./group.svelte";
  import GroupMenu from "./GroupMenu.svelte";
  import MaterialDialog from "./MaterialDialog.svelte";
  import PupilsDialog from "./PupilsDialog.svelte";
  import TableCard from "./TableCard.svelte";

  let { group }: { group: Group } = $props();
  const overview = untrack(() => group.follow());
  const tables = $derived(overview.shown?.tables ?? []);
  const only = $derived(tables.length === 1 ? tables[0] : undefined);
  let dialog = $state<"menu" | "material" | "pupils">();
  const onclose = () => (dialog = undefined);

  const connected = $derived(
    tables.flatMap(({ seats }) => seats).filter(({ pupil, present }) => pupil && present).length,
  );
  const calls = $derived.by(() => {
    const doubts = tables.filter(({ doubt }) => doubt).length;
    const stuck = tables.filter((table) => table.stuck && !table.doubt).length;
    return [
      doubts && t("lead.doubts", { count: doubts }),
      stuck && t("lead.stuck", { count: stuck }),
    ]
      .filter(Boolean)
      .join(" · ");
  });
</script>

{#if overview.gone && dialog !== "menu"}
  <Closed reason={overview.gone} />
{:else}
  <div class="frame">
    <TopBar title={titleOf(group.view)} alert={calls}>
      <Button kind="quiet" icon="people" href="#/lead" label={t("lead.groups")} />
      <Button kind="quiet" icon="menu" label={t("menu.title")} onclick={() => (dialog = "menu")} />
    </TopBar>
    <main class={["stack", { only }]}>
      <section class="panel stack desk" aria-label={t("lead.controls")}>
        <Controls {group} {tables} />
        <nav>
          <Button kind="quiet" icon="edit" onclick={() => (dialog = "material")}>
            {t("lead.material")}
          </Button>
          <Button kind="quiet" icon="plus" onclick={() => (dialog = "pupils")}>
            {t("lead.roster")}
          </Button>
          <Button kind="quiet" icon="print" href={group.href("slips")}>{t("slips.title")}</Button>
          <Button kind="quiet" icon="trophy" href={group.href("recaps")}>
            {t("recaps.title")}
          </Button>
          <Button kind="quiet" icon="book" href={group.href("worksheet")}>
            {t("worksheet.title")}
          </Button>
        </nav>
      </section>
      <!-- Always as high, so that no button moves under the pointer. -->
      <div class={["strip", { calls, "visually-hidden": only }]}>
        <p role="status" class="label">{calls}</p>
        {#if !calls && tables.length > 1}
          <p>{t("lead.connected", { count: connected, total: group.view.pupils.length })}</p>
        {/if}
      </div>
      <div class="tables">
        {#each tables as table (table.number)}<TableCard {group} {table} />{/each}
        {#if only}<FirstSteps {group} table={only.number} />{/if}
      </div>
    </main>
    {#if overview.lost}<Reconnecting />{/if}
  </div>
  {#if dialog === "menu"}
    <GroupMenu {group} {onclose} />
  {:else if dialog === "material"}
    <MaterialDialog {group} {onclose} />
  {:else if dialog === "pupils"}
    <PupilsDialog {group} {onclose} />
  {/if}
{/if}

<style>
  main {
    gap: var(--space-3);
    width: 100%;
    margin: 0 auto var(--space-5);
  }
  .only {
    max-width: 58rem;
  }
  .desk {
    gap: var(--space-3);
    padding-block: var(--space-4) var(--space-2);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    padding-top: var(--space-2);
    border-top: 2px dashed var(--line);
  }
  nav > :global(.button) {
    padding-inline: var(--space-2);
    font-size: 1rem;
  }
  @media (width < 40rem) {
    nav {
      justify-content: center;
    }
    nav > :global(.button) {
      flex: 0 1 max(33.3%, 5.5rem);
      flex-direction: column;
      justify-content: start;
      gap: var(--space-1);
      padding-inline: var(--space-1);
      font-size: var(--text-s);
      text-align: center;
    }
  }
  .strip {
    padding: var(--space-2) var(--space-4);
    border-radius: var(--radius);
    background: var(--sunken);
    text-align: center;
  }
  .strip p {
    line-height: 1.4rem;
  }
  .calls {
    background: var(--brand);
    color: var(--on-brand);
  }
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: var(--space-3);
  }
  .only .tables {
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: start;
  }
</style>

<!-- @component What a slip opens. With several slips, their pupils take turns at one screen. -->
<script lang="ts">
  import Avatar from "../art/Avatar.svelte";
  import Button from "../kit/Button.svelte";
  import Modal from "../kit/Modal.svelte";
  import { arrive } from "../lib/focus";
  import { say, t } from "../lib/messages.svelte";
  import { route } from "../lib/route.svelte";
  import { ask, reasonOf } from "../net/api";
  import type { Recap } from "../protocol";
  import Reconnecting from "../table/Reconnecting.svelte";
  import Room from "../table/Room.svelte";
  import Closed from "./Closed.svelte";
  import { giveTabToPupil } from "./links";
  import RecapSheet from "./paper/RecapSheet.svelte";
  import { Slip } from "./slip.svelte";

  const group = route()[1] ?? "";
  const tokens: string[] = history.state?.token?.split(",") ?? [];
  const slips = tokens.map((token) => new Slip(group, token));
  const shared = slips.length > 1;
  let holder = $state.raw(slips[0]);
  let recap = $state.raw<Promise<Recap>>();
  const table = $derived(holder?.table?.ready ? holder.table : undefined);
  const awaited = $derived(holder?.isAwaited ? undefined : slips.find((slip) => slip.isAwaited));
  giveTabToPupil();

  const showRecap = () => (recap = ask<Recap>(`groups/${group}/recap`, { token: holder?.token }));
</script>

{#if !holder || holder.gone}
  <Closed reason={holder?.gone ?? { code: "pupil.no_slip", params: {} }} />
{:else if awaited}
  <main class="page stack handover">
    <Avatar seat={awaited.table?.mySeats[0]} />
    <h1 {@attach arrive}>{t("table.turn_of", { name: awaited.seat?.name ?? "" })}</h1>
    <Button kind="primary" large onclick={() => (holder = awaited)}>
      {t("pupil.me", { name: awaited.seat?.name ?? "" })}
    </Button>
  </main>
{:else}
  <div class="frame">
    {#key table}
      {#if table}
        <Room {table}>
          {#snippet lobby()}
            <section class="page stack handover">
              <Avatar seat={table.mySeats[0]} />
              <h2 {@attach arrive}>{t("pupil.hello", { name: holder?.seat?.name ?? "" })}</h2>
              <p>{t("pupil.waiting", { number: holder?.seat?.table ?? 1 })}</p>
              <ul class="plain-list row">
                {#each table.view.seats as { name }, place (place)}<li class="chip">
                    {name}
                  </li>{/each}
              </ul>
            </section>
          {/snippet}
        </Room>
        {#if !shared && !table.view.playing}
          <div class="own">
            <Button icon="trophy" onclick={showRecap}>{t("pupil.recap")}</Button>
          </div>
        {/if}
      {/if}
    {/key}
    {#if table?.status !== "live"}<Reconnecting />{/if}
  </div>
{/if}

{#if recap}
  <Modal title={t("pupil.recap")} wide onclose={() => (recap = undefined)}>
    {#await recap}
      <p class="hint">{t("recaps.loading")}</p>
    {:then own}
      <RecapSheet recap={own} />
    {:catch error}
      <p role="alert">{say(reasonOf(error))}</p>
    {/await}
  </Modal>
{/if}

<style>
  .handover {
    --avatar: 8rem;
    align-items: center;
    padding-top: 12dvh;
    text-align: center;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 2rem;
  }
  ul {
    justify-content: center;
    gap: var(--space-2);
  }
  .chip {
    font-size: 1.125rem;
  }
  .own {
    margin: var(--space-3) auto var(--space-5);
  }
</style>

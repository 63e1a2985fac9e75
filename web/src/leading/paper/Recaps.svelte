<script lang="ts">
  import { untrack } from "svelte";
  import Button from "../../kit/Button.svelte";
  import Choice from "../../kit/Choice.svelte";
  import Notice from "../../kit/Notice.svelte";
  import { labelled } from "../../lib/choices";
  import { language, say, t } from "../../lib/messages.svelte";
  import { route } from "../../lib/route.svelte";
  import { ask, download, reasonOf } from "../../net/api";
  import type { Recap } from "../../protocol";
  import { complain, type Group } from "../group.svelte";
  import Select from "../Select.svelte";
  import Paper from "./Paper.svelte";
  import RecapSheet from "./RecapSheet.svelte";

  const EVERYONE = 0;

  let { group }: { group: Group } = $props();
  const { path, link, view } = untrack(() => group);
  const recaps = ask<Recap[]>(`${path}/recaps`, { token: link.token });
  let pupil = $state(Number(route()[3] ?? EVERYONE));
  let scope = $state<"day" | "all">("day");

  function save() {
    const whose = pupil === EVERYONE ? "" : `&pupil=${pupil}`;
    const query = `lang=${language()}&east=${-new Date().getTimezoneOffset()}${whose}`;
    download(`${path}/recaps.csv?${query}`, link.token, `${t("recaps.file")}.csv`).catch(complain);
  }
</script>

<Paper {group} title={t("recaps.title")}>
  {#snippet controls()}
    {#if view.pupils.length > 1}
      <Select
        label={t("recaps.whose")}
        options={[
          { value: EVERYONE, label: t("recaps.everyone") },
          ...view.pupils.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        bind:value={pupil}
      />
    {/if}
    <Choice
      label={t("recaps.scope")}
      options={labelled("recaps.scope", ["day", "all"])}
      bind:value={scope}
    />
  {/snippet}
  {#snippet actions()}<Button icon="download" onclick={save}>CSV</Button>{/snippet}
  {#await recaps}
    <Notice>{t("recaps.loading")}</Notice>
  {:then all}
    {#each all.filter((each) => [EVERYONE, each.pupil].includes(pupil)) as recap (recap.pupil)}
      <div class="panel"><RecapSheet {recap} whole={scope === "all"} /></div>
    {/each}
  {:catch error}
    <Notice tone="bad">{say(reasonOf(error))}</Notice>
  {/await}
</Paper>

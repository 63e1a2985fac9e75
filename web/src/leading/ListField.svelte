<!-- @component A list to type, paste or upload, with what the server reads in it. -->
<script lang="ts">
  import Button from "../kit/Button.svelte";
  import Notice from "../kit/Notice.svelte";
  import { say, t } from "../lib/messages.svelte";
  import { reasonOf } from "../net/api";
  import type { ListRead, Message } from "../protocol";
  import { readList, type ListKind } from "./material.svelte";

  const PAUSE_MS = 300;
  const MOST_KILOBYTES = 200;
  const ITEMS_SHOWN = 200;

  interface Props {
    kind: ListKind;
    /** Names its label and its hint. */
    list: "names" | "added" | "barred";
    text: string;
    items?: string[];
  }

  let { kind, list, text = $bindable(), items = $bindable([]) }: Props = $props();
  const id = $props.id();
  let picker = $state<HTMLInputElement>();
  let read = $state.raw<ListRead>();
  let badList = $state.raw<Message>();
  let badFile = $state.raw<Message>();
  const fault = $derived(badFile ?? badList);

  $effect(() => {
    const typed = text;
    const timer = setTimeout(async () => {
      const answer = await readList(kind, typed).catch(reasonOf);
      if (typed !== text) return;
      [read, badList] = "items" in answer ? [answer, undefined] : [undefined, answer];
      items = read?.items ?? [];
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });

  async function upload() {
    const file = picker?.files?.[0];
    if (!picker || !file) return;
    if (file.size > MOST_KILOBYTES * 1000) {
      badFile = { code: "refusal.too_large", params: { kilobytes: MOST_KILOBYTES } };
    } else {
      try {
        text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
        badFile = undefined;
      } catch {
        badFile = { code: "list.not_text", params: { file: file.name } };
      }
    }
    picker.value = "";
  }
</script>

<div class="field">
  <div class="head">
    <label class="label" for={id}>{t(`list.${list}.label`)}</label>
    <Button kind="quiet" icon="plus" onclick={() => picker?.click()}>{t("list.upload")}</Button>
  </div>
  <input type="file" accept=".txt,.csv,.tsv,text/*" hidden bind:this={picker} onchange={upload} />
  <textarea
    {id}
    rows="3"
    autocomplete="off"
    autocapitalize={kind === "names" ? "words" : "none"}
    spellcheck="false"
    aria-describedby="{id}-hint"
    bind:value={text}
    oninput={() => (badFile = undefined)}></textarea>
  <p class="hint" id="{id}-hint">{t(`list.${list}.hint`)}</p>
  <div role="status">
    {#if fault}
      <Notice tone="bad">{say(fault)}</Notice>
    {:else if items.length > 0}
      <p class="label count">{t(`list.read.${kind}`, { count: items.length })}</p>
    {/if}
  </div>
  {#if read && !fault && items.length > 0}
    <ul class="plain-list row items">
      {#each items.slice(0, ITEMS_SHOWN) as item, place (place)}
        <li class="chip"><bdi>{item}</bdi></li>
      {/each}
      {#if items.length > ITEMS_SHOWN}
        <li class="hint">{t("list.more", { count: items.length - ITEMS_SHOWN })}</li>
      {/if}
    </ul>
    <ul class="hint notes">
      {#each read.notes as note, place (place)}<li>{say(note)}</li>{/each}
      {#if read.more_notes}<li>{t("list.more", { count: read.more_notes })}</li>{/if}
    </ul>
  {/if}
</div>

<style>
  .field {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }
  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    overflow-wrap: normal;
  }
  textarea {
    width: 100%;
    min-height: 5.5rem;
    max-height: 10rem;
    padding: var(--space-2) var(--space-3);
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 1.125rem;
    resize: vertical;
    field-sizing: content;
  }
  textarea:focus-visible {
    outline-color: var(--brand);
    outline-offset: -2px;
  }
  .count {
    color: var(--good);
  }
  .items {
    gap: var(--space-1);
  }
  .chip {
    background: var(--good-soft);
  }
  .notes {
    margin: 0;
    padding-left: 1.2em;
  }
</style>

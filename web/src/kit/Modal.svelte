<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { t } from "../lib/messages.svelte";
  import { notices } from "../lib/notices.svelte";
  import Button from "./Button.svelte";
  import Notices from "./Notices.svelte";

  interface Props {
    title: string;
    /** Without it, the player cannot dismiss the dialog. */
    onclose?: () => void;
    wide?: boolean;
    children: Snippet;
    actions?: Snippet;
  }

  let { title, onclose, wide, children, actions }: Props = $props();
  const id = $props.id();

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    untrack(() => notices.dialogs.push(id));
    return () => {
      notices.dialogs.splice(notices.dialogs.indexOf(id), 1);
      // A dialog that is removed, rather than closed, does not hand the focus back.
      queueMicrotask(() => {
        if (opener instanceof HTMLElement && document.activeElement === document.body)
          opener.focus();
      });
    };
  }
</script>

<dialog
  class={["panel", { wide }]}
  aria-labelledby={id}
  closedby={onclose ? "any" : "none"}
  onclose={(event) => (onclose ? onclose() : event.currentTarget.showModal())}
  {@attach show}
>
  <div class="stack">
    <header>
      <h2 {id}>{title}</h2>
      {#if onclose}
        <Button kind="quiet" icon="close" label={t("kit.close")} onclick={() => onclose()} />
      {/if}
    </header>
    {@render children()}
    {#if actions}<div class="row actions">{@render actions()}</div>{/if}
  </div>
  <Notices dialog={id} />
</dialog>

<style>
  dialog {
    width: 30rem;
    max-width: calc(100vw - 1rem);
    max-height: calc(100dvh - 1rem);
    color: inherit;
    overscroll-behavior: contain;
    animation: rise 180ms ease-out;
  }
  .wide {
    width: 40rem;
  }
  dialog::backdrop {
    background: #1d1530a8;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }
  h2 {
    min-width: 0;
    font-size: 1.5rem;
  }
  .actions {
    justify-content: end;
  }
  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>

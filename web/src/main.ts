import { mount } from "svelte";
import App from "./App.svelte";
import { applyPreferences } from "./lib/preferences.svelte";
import { takeToken } from "./net/links";

takeToken();
addEventListener("hashchange", takeToken);
await applyPreferences();
mount(App, { target: document.body });

import { render } from "preact";
import "./kit";
import { App } from "./app/App";
import { keepFocus } from "./app/focus";
import { reloadAfterUpgrades } from "./app/upgrade";
import { languageReady } from "./i18n";
import { loadInfo } from "./net/api";

const root = document.getElementById("app") as HTMLElement;
loadInfo();
reloadAfterUpgrades();
keepFocus(root);
languageReady.then(() => render(<App />, root));

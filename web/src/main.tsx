import { render } from "preact";
import { languageReady } from "./i18n";
import { Logo } from "./kit";

languageReady.then(() => render(<Logo />, document.getElementById("app") as HTMLElement));

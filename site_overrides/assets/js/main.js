// Every page loads this. It starts the tools that the page asks for, and then the offline copy.
import { showTodaysBanners } from "./freshness.js";
import { keepOffline } from "./offline.js";
import { offerSearch } from "./search/button.js";
import { ignoreDoubleTaps, ignoreStrayKeys } from "./accidental-input.js";
import { enhance } from "./tools.js";

ignoreDoubleTaps();
ignoreStrayKeys();
showTodaysBanners();
offerSearch();
enhance(document.body);
keepOffline();

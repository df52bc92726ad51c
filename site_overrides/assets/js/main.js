// Every page loads this. It starts the tools that the page asks for, and then the offline copy.
import { keepOffline } from "./offline.js";
import { ignoreDoubleTaps, ignoreStrayKeys } from "./slips.js";
import { enhance } from "./tools.js";

ignoreDoubleTaps();
ignoreStrayKeys();
enhance(document.body);
keepOffline();

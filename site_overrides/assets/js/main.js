// Every page loads this. It starts the tools that the page asks for.
import { enhance } from "./tools.js";

enhance(document.body);

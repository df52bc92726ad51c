// Starts the editor.
import "../editor.css";

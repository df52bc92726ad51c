"""The model comes in; Markdown, JSON and assets for MkDocs go out."""

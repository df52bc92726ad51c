"""What the editor shows beside the text: a page, a card, the balance report and the changes."""

"""The words of Color Code: built-in decks, people's own lists, and the colors that words bring to mind."""

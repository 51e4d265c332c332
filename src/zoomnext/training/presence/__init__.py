"""Teaching the presence head, from boxes, sorted folders and masks. Private."""

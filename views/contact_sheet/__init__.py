"""A contact sheet: a row of pictures and problems for each file, as a PNG or a PDF."""

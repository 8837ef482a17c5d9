"""The studio: each gesture on the stage or the timeline becomes an edit of the text."""

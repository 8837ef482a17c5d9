"""The sheet on which a teacher sees a class's results on a pack."""

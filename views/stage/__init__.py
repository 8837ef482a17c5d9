"""Where a tab's picture is shown: the stage, its scenes and its cards."""

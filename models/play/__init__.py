"""Why a level is being played, by whom, and with what help."""

"""The Gravity Ball tab."""

from funfair.controllers.gravity.player import GravityPlayer

TAB = GravityPlayer

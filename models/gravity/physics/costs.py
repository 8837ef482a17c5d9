"""What each part of a tick costs, in the units of a `WorkMeter`.

A cost is counted whether or not a cache had the answer, so a run always counts the same.
"""

BARE_TICK = 25
BODY_NEARBY = 1
SWEEP = 8
CHANGING_BODY = 20
CONTACT = 60
SPINNING_SHAPE = 30
ROAMER = 10
ZONE_NEARBY = 5
ZONE_FELT = 15
DOOR_WORKED = 20
